#include "Formats/Json.hpp"
#include "Formats/Xml.hpp"
#include "Support/Catch.hpp"

namespace MarkupTests {
using namespace Vantage::Formats;

static std::string Nested(std::string_view open, std::string_view close, int depth) {
    std::string text;
    for (int i = 0; i < 2 * depth; ++i) text += i < depth ? open : close;
    return text;
}

TEST_CASE("JSON keeps its keys in file order, duplicates included", "[Json]") {
    const Json json =
        Json::Parse(AsBytes("\xEF\xBB\xBF{\"b\": 1, \"a\": [true, \"x\", 2.5], \"b\": 4294967295, \"n\": null}"));
    std::string keys;
    for (const JsonMember& member : json.Members()) keys += member.Key;
    CHECK(keys == "babn");
    CHECK(json.Get<std::uint32_t>("b") == 4294967295U);
    CHECK(json["a"].Items()[0].As<bool>());
    CHECK(json["a"].Items()[1].Text() == "x");
    CHECK(json["a"].Items()[2].As<float>() == 2.5f);
    CHECK(json.Get("n", 3) == 3);
    CHECK(json["absent"]["deeper"].Items().empty());
}

TEST_CASE("JSON may have comments, which count as lines", "[Json]") {
    const Json json = Json::Parse(AsBytes("// Digits.\n{\"a\": \"//\", /* Half\nof it. */ \"b\": 0.5}"));
    CHECK(json["a"].Text() == "//");
    CHECK_THROWS_WITH(json.Get<int>("b"), ContainsSubstring("line 3: 0.5"));
}

TEST_CASE("JSON errors give the line", "[Json]") {
    const Json json = Json::Parse(AsBytes("{\r\n\"a\": 1.5\r\n,\"b\": 3000000000\n,\"c\": \"x\", \"d\": 1e300}"));
    CHECK_THROWS_WITH(json.Get<int>("a"), "line 2: 1.5 is not a valid number there");
    CHECK_THROWS_WITH(json.Get<int>("b"), ContainsSubstring("line 3"));
    CHECK_THROWS_WITH(json.Get<int>("c"), "line 4: expected a number but found a string");
    CHECK_THROWS_AS(json.Get<float>("d"), FormatError);
    CHECK_THROWS_WITH(json.At("e"), "line 1: \"e\" is missing");
    CHECK_THROWS_WITH(Json::Parse(AsBytes("[\n1,\n]")), ContainsSubstring("line 3: the JSON is malformed"));
    CHECK_THROWS_AS(Json::Parse({}), FormatError);
    CHECK_THROWS_WITH(Json::Parse(AsBytes("\xFF\xFE[")), ContainsSubstring("UTF-16"));
}

TEST_CASE("XML gives typed attributes and keeps text that is only a space", "[Xml]") {
    const XmlDocument document(
        AsBytes("\xEF\xBB\xBF<!-- c --><a n=' -3 ' f='0.5' on='true' off='0'><b> </b>x<c/><b>&#65;</b></a>"));
    const XmlElement root = document.Root("a");
    CHECK(root.Get<int>("n") == -3);
    CHECK(root.Get<float>("f") == 0.5f);
    CHECK(root.Get<bool>("on"));
    CHECK_FALSE(root.Get("off", true));
    CHECK(root.Children().size() == 3);
    CHECK(root.Child("b").Text() == " ");
    CHECK(root.Children("b")[1].Text() == "A");
    CHECK(root.Child("absent").Child("deeper").Get("n", 7) == 7);
}

TEST_CASE("XML errors give the line", "[Xml]") {
    const XmlDocument document(AsBytes("<a>\r\n\r\n<b x='1,5' y='inf'/></a>"));
    const XmlElement b = document.Root().Child("b");
    CHECK_THROWS_WITH(b.Get<float>("x"), ContainsSubstring("line 3: <b> has x=\"1,5\""));
    CHECK_THROWS_AS(b.Get<float>("y"), FormatError);
    CHECK_THROWS_WITH(b.Get<int>("z"), "line 3: <b> needs the attribute \"z\"");
    CHECK_THROWS_WITH(document.Root("map"), ContainsSubstring("<map> was expected"));
    CHECK_THROWS_WITH(XmlDocument(AsBytes("<a>\n</b>")), ContainsSubstring("line 2: the XML is malformed"));
    CHECK_THROWS_AS(XmlDocument(Bytes()), FormatError);
}

TEST_CASE("Nesting is allowed up to the limit and refused past it", "[Json][Xml]") {
    CHECK_NOTHROW(Json::Parse(AsBytes(Nested("[", "]", MaxNesting))));
    CHECK_NOTHROW(XmlDocument(AsBytes(Nested("<a>", "</a>", MaxNesting))));
    for (const int depth : {MaxNesting + 1, 100000}) {
        CHECK_THROWS_WITH(Json::Parse(AsBytes(Nested("[", "]", depth))), ContainsSubstring("limit of 256"));
        CHECK_THROWS_WITH(XmlDocument(AsBytes(Nested("<a>", "</a>", depth))), ContainsSubstring("limit of 256"));
    }
}
}  // namespace MarkupTests
