#include <map>
#include <set>

#include "Math/Words.hpp"
#include "Support/Catch.hpp"
#include "Support/Files.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/Random.hpp"

namespace Tests {
namespace {
using Calls = std::multimap<std::string, Words (*)(Words&)>;

// C#'s spellings, where a macro's arguments cannot have them.
using byte = std::uint8_t;
using uint = std::uint32_t;
using Long = std::int64_t;
using MaybeVector3 = std::optional<Vector3>;
using Points = std::vector<Vector3>;

std::string Spelled(std::string name, const std::string& vector = {}) {
    const std::map<std::string, std::string> spellings = {{", ", ","},
                                                          {"Long", "long"},
                                                          {"MaybeVector3", "Vector3?"},
                                                          {"(Points", "(IEnumerable<Vector3>"},
                                                          {"AnyVector", vector}};
    for (const auto& [from, to] : spellings) {
        for (auto at = name.find(from); at != std::string::npos; at = name.find(from))
            name.replace(at, from.size(), to);
    }
    return name;
}

// Braces read the arguments from left to right.
template <class... Arguments>
struct CallWith {
    CallWith(Words (*function)(Arguments&...), Arguments... arguments) : Result(function(arguments...)) {}
    static Words From(Words& words, Words (*function)(Arguments&...)) {
        return CallWith{function, Take<Arguments>(words)...}.Result;
    }
    Words Result;
};

// An overload with a result is made to write over one of its own inputs, if any has the type.
template <class Result, class... Inputs>
Result& FirstOfType(Result& spare, Inputs&... inputs) {
    Result* first = &spare;
    const auto consider = [&]<class Input>(Input& input) {
        if constexpr (std::same_as<Input, Result>) first = first == &spare ? &input : first;
    };
    (consider(inputs), ...);
    return *first;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types, names and operators.
#define ROW(name, body, ...) \
    calls.emplace(Spelled(name, vector), [](Words& in) { return CallWith<__VA_ARGS__>::From(in, body); })
#define NEW(T, ...) \
    ROW(            \
        #T "(" #__VA_ARGS__ ")", [](auto&... a) { return Flatten(T(a...)); }, __VA_ARGS__)
#define STATIC(T, F, ...) \
    ROW(                  \
        #T "::" #F "(" #__VA_ARGS__ ")", [](auto&... a) { return Flatten(T::F(a...)); }, __VA_ARGS__)
#define STATIC_REF(T, F, ...)                        \
    STATIC(T, F, __VA_ARGS__);                       \
    ROW(                                             \
        #T "::" #F "(" #__VA_ARGS__ ")",             \
        [](auto&... a) {                             \
            decltype(T::F(a...)) spare{};            \
            auto& result = FirstOfType(spare, a...); \
            T::F(a..., result);                      \
            return Flatten(result);                  \
        },                                           \
        __VA_ARGS__)
#define ALONE(T, F) \
    ROW(            \
        #T "." #F "()", [](T& self) { return Flatten(self.F()); }, T)
#define CHANGE_ALONE(T, F)        \
    ROW(                          \
        #T "." #F "()",           \
        [](T& self) {             \
            self.F();             \
            return Flatten(self); \
        },                        \
        T)
#define MEMBER(T, F, ...) \
    ROW(                  \
        #T "." #F "(" #__VA_ARGS__ ")", [](T& self, auto&... a) { return Flatten(self.F(a...)); }, T, __VA_ARGS__)
#define MEMBER_REF(T, F, A)                          \
    MEMBER(T, F, A);                                 \
    ROW(                                             \
        #T "." #F "(" #A ")",                        \
        [](T& self, A& a) {                          \
            decltype(self.F(a)) spare{};             \
            auto& result = FirstOfType(spare, self); \
            self.F(a, result);                       \
            return Flatten(result);                  \
        },                                           \
        T, A)
#define CHANGE(T, F, ...)               \
    ROW(                                \
        #T "." #F "(" #__VA_ARGS__ ")", \
        [](T& self, auto&... a) {       \
            self.F(a...);               \
            return Flatten(self);       \
        },                              \
        T, __VA_ARGS__)
#define GET(T, P) \
    ROW(          \
        #T "." #P, [](T& self) { return Flatten(self.get##P##Property()); }, T)
#define GET_SET(T, P, A)              \
    GET(T, P);                        \
    ROW(                              \
        #T "." #P "=(" #A ")",        \
        [](T& self, A& a) {           \
            self.set##P##Property(a); \
            return Flatten(self);     \
        },                            \
        T, A)
#define CONSTANT(T, C) calls.emplace(Spelled(#T "::" #C, vector), [](Words&) { return Flatten(T::C); })
#define OPERATOR(T, op, A, B) \
    ROW(                      \
        #T "::operator" #op "(" #A "," #B ")", [](A& a, B& b) { return Flatten(a op b); }, A, B)
#define ARITHMETIC(T, op, B) \
    OPERATOR(T, op, T, B);   \
    ROW(                     \
        #T "::operator" #op "(" #T "," #B ")", [](T& a, B& b) { return Flatten(a op## = b); }, T, B)
#define EQUALITY(T)        \
    OPERATOR(T, ==, T, T); \
    OPERATOR(T, !=, T, T); \
    MEMBER(T, Equals, T)
#define ALGEBRA(T)                     \
    EQUALITY(T);                       \
    ALONE(T, ToString);                \
    ARITHMETIC(T, +, T);               \
    ARITHMETIC(T, -, T);               \
    ARITHMETIC(T, *, T);               \
    ARITHMETIC(T, /, T);               \
    ARITHMETIC(T, *, float);           \
    STATIC_REF(T, Add, T, T);          \
    STATIC_REF(T, Subtract, T, T);     \
    STATIC_REF(T, Multiply, T, T);     \
    STATIC_REF(T, Divide, T, T);       \
    STATIC_REF(T, Multiply, T, float); \
    STATIC_REF(T, Negate, T);          \
    STATIC_REF(T, Lerp, T, T, float);  \
    ROW(                               \
        #T "::operator-(" #T ")", [](T& a) { return Flatten(-a); }, T)
#define LENGTH(T)                \
    ALONE(T, Length);            \
    ALONE(T, LengthSquared);     \
    CHANGE_ALONE(T, Normalize);  \
    STATIC_REF(T, Normalize, T); \
    STATIC_REF(T, Dot, T, T)
#define VOLUME(T)                            \
    EQUALITY(T);                             \
    MEMBER_REF(T, Contains, Vector3);        \
    MEMBER_REF(T, Contains, BoundingBox);    \
    MEMBER_REF(T, Contains, BoundingSphere); \
    MEMBER(T, Contains, BoundingFrustum);    \
    MEMBER_REF(T, Intersects, Plane);        \
    MEMBER_REF(T, Intersects, Ray);          \
    MEETS_VOLUMES(T)
#define MEETS_VOLUMES(T)                       \
    MEMBER_REF(T, Intersects, BoundingBox);    \
    MEMBER_REF(T, Intersects, BoundingSphere); \
    MEMBER(T, Intersects, BoundingFrustum)
// NOLINTEND(bugprone-macro-parentheses)

template <class Draw>
Words EightDraws(int seed, int skipped, Draw draw) {
    System::Random random(seed);
    while (skipped-- > 0) random.Next();
    std::vector<decltype(draw(random))> values(8);
    for (auto& value : values) value = draw(random);
    return Flatten(values);
}

// Every way to make each call of math.tsv: by value, with a result, and as a compound assignment.
struct Functions {
    Calls calls;
    std::string vector;

    Functions() {
        AddScalars();
        AddVectors();
        AddTransforms();
        AddScreenTypes();
        AddShapes();
        AddTimeSpan();
        AddRandom();
    }

    // clang-format off
    void AddScalars() {
        STATIC(MathHelper, Barycentric, float, float, float, float, float);
        STATIC(MathHelper, CatmullRom, float, float, float, float, float);
        STATIC(MathHelper, Hermite, float, float, float, float, float);
        STATIC(MathHelper, Clamp, float, float, float); STATIC(MathHelper, Distance, float, float);
        STATIC(MathHelper, Lerp, float, float, float); STATIC(MathHelper, SmoothStep, float, float, float);
        STATIC(MathHelper, Min, float, float); STATIC(MathHelper, Max, float, float);
        STATIC(MathHelper, ToDegrees, float); STATIC(MathHelper, ToRadians, float);
        STATIC(MathHelper, WrapAngle, float);
        MEMBER(Curve, Evaluate, float);
        CHANGE(Curve, ComputeTangents, CurveTangent); CHANGE(Curve, ComputeTangents, CurveTangent, CurveTangent);
    }

    template <class AnyVector>
    void AddVector(const char* name) {
        vector = name;
        NEW(AnyVector, float); ALGEBRA(AnyVector); LENGTH(AnyVector);
        CONSTANT(AnyVector, Zero); CONSTANT(AnyVector, One); CONSTANT(AnyVector, UnitX); CONSTANT(AnyVector, UnitY);
        OPERATOR(AnyVector, *, float, AnyVector); ARITHMETIC(AnyVector, /, float);
        STATIC_REF(AnyVector, Divide, AnyVector, float);
        STATIC_REF(AnyVector, Min, AnyVector, AnyVector); STATIC_REF(AnyVector, Max, AnyVector, AnyVector);
        STATIC_REF(AnyVector, Clamp, AnyVector, AnyVector, AnyVector);
        STATIC_REF(AnyVector, Distance, AnyVector, AnyVector);
        STATIC_REF(AnyVector, DistanceSquared, AnyVector, AnyVector);
        STATIC_REF(AnyVector, SmoothStep, AnyVector, AnyVector, float);
        STATIC_REF(AnyVector, Barycentric, AnyVector, AnyVector, AnyVector, float, float);
        STATIC_REF(AnyVector, CatmullRom, AnyVector, AnyVector, AnyVector, AnyVector, float);
        STATIC_REF(AnyVector, Hermite, AnyVector, AnyVector, AnyVector, AnyVector, float);
        STATIC_REF(AnyVector, Transform, AnyVector, Matrix); STATIC_REF(AnyVector, Transform, AnyVector, Quaternion);
        if constexpr (!std::same_as<AnyVector, Vector4>) {
            STATIC_REF(AnyVector, Reflect, AnyVector, AnyVector);
            STATIC_REF(AnyVector, TransformNormal, AnyVector, Matrix);
            STATIC_REF(Vector4, Transform, AnyVector, Matrix); STATIC_REF(Vector4, Transform, AnyVector, Quaternion);
        }
    }

    void AddVectors() {
        AddVector<Vector2>("Vector2"); AddVector<Vector3>("Vector3"); AddVector<Vector4>("Vector4");
        NEW(Vector2, float, float); NEW(Vector3, float, float, float); NEW(Vector3, Vector2, float);
        NEW(Vector4, float, float, float, float); NEW(Vector4, Vector2, float, float); NEW(Vector4, Vector3, float);
        CONSTANT(Vector3, UnitZ); CONSTANT(Vector4, UnitZ); CONSTANT(Vector4, UnitW);
        CONSTANT(Vector3, Up); CONSTANT(Vector3, Down); CONSTANT(Vector3, Left); CONSTANT(Vector3, Right);
        CONSTANT(Vector3, Forward); CONSTANT(Vector3, Backward);
        STATIC_REF(Vector3, Cross, Vector3, Vector3);
    }

    void AddTransforms() {
        NEW(Quaternion, float, float, float, float); NEW(Quaternion, Vector3, float); CONSTANT(Quaternion, Identity);
        ALGEBRA(Quaternion); LENGTH(Quaternion); CHANGE_ALONE(Quaternion, Conjugate);
        STATIC_REF(Quaternion, Conjugate, Quaternion); STATIC_REF(Quaternion, Inverse, Quaternion);
        STATIC_REF(Quaternion, Concatenate, Quaternion, Quaternion);
        STATIC_REF(Quaternion, Slerp, Quaternion, Quaternion, float);
        STATIC_REF(Quaternion, CreateFromAxisAngle, Vector3, float);
        STATIC_REF(Quaternion, CreateFromRotationMatrix, Matrix);
        STATIC_REF(Quaternion, CreateFromYawPitchRoll, float, float, float);

        NEW(Matrix, float, float, float, float, float, float, float, float,
            float, float, float, float, float, float, float, float);
        CONSTANT(Matrix, Identity); ALGEBRA(Matrix); ARITHMETIC(Matrix, /, float); ALONE(Matrix, Determinant);
        GET_SET(Matrix, Up, Vector3); GET_SET(Matrix, Down, Vector3); GET_SET(Matrix, Translation, Vector3);
        GET_SET(Matrix, Left, Vector3); GET_SET(Matrix, Right, Vector3);
        GET_SET(Matrix, Forward, Vector3); GET_SET(Matrix, Backward, Vector3);
        STATIC_REF(Matrix, Divide, Matrix, float); STATIC_REF(Matrix, Invert, Matrix);
        STATIC_REF(Matrix, Transpose, Matrix); STATIC_REF(Matrix, Transform, Matrix, Quaternion);
        STATIC_REF(Matrix, CreateTranslation, Vector3); STATIC_REF(Matrix, CreateTranslation, float, float, float);
        STATIC_REF(Matrix, CreateScale, Vector3); STATIC_REF(Matrix, CreateScale, float, float, float);
        STATIC_REF(Matrix, CreateScale, float); STATIC_REF(Matrix, CreateRotationX, float);
        STATIC_REF(Matrix, CreateRotationY, float); STATIC_REF(Matrix, CreateRotationZ, float);
        STATIC_REF(Matrix, CreateFromAxisAngle, Vector3, float); STATIC_REF(Matrix, CreateFromQuaternion, Quaternion);
        STATIC_REF(Matrix, CreateFromYawPitchRoll, float, float, float);
        STATIC_REF(Matrix, CreateWorld, Vector3, Vector3, Vector3);
        STATIC_REF(Matrix, CreateLookAt, Vector3, Vector3, Vector3);
        STATIC_REF(Matrix, CreateBillboard, Vector3, Vector3, Vector3, MaybeVector3);
        STATIC_REF(Matrix, CreateConstrainedBillboard, Vector3, Vector3, Vector3, MaybeVector3, MaybeVector3);
        STATIC_REF(Matrix, CreateOrthographic, float, float, float, float);
        STATIC_REF(Matrix, CreateOrthographicOffCenter, float, float, float, float, float, float);
        STATIC_REF(Matrix, CreatePerspective, float, float, float, float);
        STATIC_REF(Matrix, CreatePerspectiveFieldOfView, float, float, float, float);
        STATIC_REF(Matrix, CreatePerspectiveOffCenter, float, float, float, float, float, float);
        STATIC_REF(Matrix, CreateShadow, Vector3, Plane); STATIC_REF(Matrix, CreateReflection, Plane);
        calls.emplace("Matrix.Decompose(out Vector3,out Quaternion,out Vector3)", [](Words& in) {
            Vector3 scale, translation;
            Quaternion rotation;
            const bool done = Take<Matrix>(in).Decompose(scale, rotation, translation);
            return Flatten(done, scale, rotation, translation);
        });
    }

    void AddScreenTypes() {
        NEW(Point, int, int); CONSTANT(Point, Zero); EQUALITY(Point); ALONE(Point, ToString);
        ARITHMETIC(Point, +, Point); ARITHMETIC(Point, -, Point);
        ARITHMETIC(Point, *, Point); ARITHMETIC(Point, /, Point);

        NEW(Rectangle, int, int, int, int); CONSTANT(Rectangle, Empty); EQUALITY(Rectangle);
        GET(Rectangle, Left); GET(Rectangle, Right); GET(Rectangle, Top); GET(Rectangle, Bottom);
        GET(Rectangle, Center); GET(Rectangle, IsEmpty); GET_SET(Rectangle, Location, Point);
        MEMBER(Rectangle, Contains, int, int); MEMBER_REF(Rectangle, Contains, Point); ALONE(Rectangle, ToString);
        MEMBER_REF(Rectangle, Contains, Rectangle); MEMBER_REF(Rectangle, Intersects, Rectangle);
        CHANGE(Rectangle, Offset, Point); CHANGE(Rectangle, Offset, int, int); CHANGE(Rectangle, Inflate, int, int);
        STATIC_REF(Rectangle, Intersect, Rectangle, Rectangle); STATIC_REF(Rectangle, Union, Rectangle, Rectangle);

        NEW(Color, int, int, int); NEW(Color, int, int, int, int); NEW(Color, Vector3); NEW(Color, Vector4);
        NEW(Color, float, float, float); NEW(Color, float, float, float, float); EQUALITY(Color);
        GET_SET(Color, R, byte); GET_SET(Color, G, byte); GET_SET(Color, B, byte); GET_SET(Color, A, byte);
        GET_SET(Color, PackedValue, uint); ALONE(Color, ToString); ALONE(Color, ToVector3); ALONE(Color, ToVector4);
        STATIC(Color, FromNonPremultiplied, Vector4); STATIC(Color, FromNonPremultiplied, int, int, int, int);
        STATIC(Color, Lerp, Color, Color, float); STATIC(Color, Multiply, Color, float); ARITHMETIC(Color, *, float);

        NEW(Viewport, Rectangle); NEW(Viewport, int, int, int, int); ALONE(Viewport, ToString);
        GET_SET(Viewport, X, int); GET_SET(Viewport, Y, int); GET_SET(Viewport, Bounds, Rectangle);
        GET_SET(Viewport, Width, int); GET_SET(Viewport, Height, int); GET(Viewport, AspectRatio);
        GET_SET(Viewport, MinDepth, float); GET_SET(Viewport, MaxDepth, float); GET(Viewport, TitleSafeArea);
        MEMBER(Viewport, Project, Vector3, Matrix, Matrix, Matrix);
        MEMBER(Viewport, Unproject, Vector3, Matrix, Matrix, Matrix);
    }

    void AddShapes() {
        NEW(Plane, Vector3, Vector3, Vector3); NEW(Plane, Vector3, float); NEW(Plane, Vector4);
        NEW(Plane, float, float, float, float); EQUALITY(Plane); ALONE(Plane, ToString); MEETS_VOLUMES(Plane);
        MEMBER_REF(Plane, Dot, Vector4); MEMBER_REF(Plane, DotCoordinate, Vector3);
        MEMBER_REF(Plane, DotNormal, Vector3); CHANGE_ALONE(Plane, Normalize); STATIC_REF(Plane, Normalize, Plane);
        STATIC_REF(Plane, Transform, Plane, Matrix); STATIC_REF(Plane, Transform, Plane, Quaternion);

        NEW(Ray, Vector3, Vector3); EQUALITY(Ray); MEETS_VOLUMES(Ray); MEMBER_REF(Ray, Intersects, Plane);

        NEW(BoundingBox, Vector3, Vector3); VOLUME(BoundingBox); ALONE(BoundingBox, GetCorners);
        STATIC(BoundingBox, CreateFromPoints, Points); STATIC_REF(BoundingBox, CreateFromSphere, BoundingSphere);
        STATIC_REF(BoundingBox, CreateMerged, BoundingBox, BoundingBox);

        NEW(BoundingSphere, Vector3, float); VOLUME(BoundingSphere); ALONE(BoundingSphere, ToString);
        STATIC(BoundingSphere, CreateFromPoints, Points); STATIC(BoundingSphere, CreateFromFrustum, BoundingFrustum);
        STATIC_REF(BoundingSphere, CreateFromBoundingBox, BoundingBox); MEMBER_REF(BoundingSphere, Transform, Matrix);
        STATIC_REF(BoundingSphere, CreateMerged, BoundingSphere, BoundingSphere);

        NEW(BoundingFrustum, Matrix); VOLUME(BoundingFrustum); ALONE(BoundingFrustum, GetCorners);
        GET(BoundingFrustum, Near); GET(BoundingFrustum, Far); GET(BoundingFrustum, Left); GET(BoundingFrustum, Right);
        GET(BoundingFrustum, Top); GET(BoundingFrustum, Bottom); GET_SET(BoundingFrustum, Matrix, Matrix);
    }

    void AddTimeSpan() {
        NEW(TimeSpan, Long); NEW(TimeSpan, int, int, int); NEW(TimeSpan, int, int, int, int);
        NEW(TimeSpan, int, int, int, int, int); ALONE(TimeSpan, ToString); STATIC(TimeSpan, FromTicks, Long);
        GET(TimeSpan, Days); GET(TimeSpan, TotalDays); STATIC(TimeSpan, FromDays, double);
        GET(TimeSpan, Hours); GET(TimeSpan, TotalHours); STATIC(TimeSpan, FromHours, double);
        GET(TimeSpan, Minutes); GET(TimeSpan, TotalMinutes); STATIC(TimeSpan, FromMinutes, double);
        GET(TimeSpan, Seconds); GET(TimeSpan, TotalSeconds); STATIC(TimeSpan, FromSeconds, double);
        GET(TimeSpan, Milliseconds); GET(TimeSpan, TotalMilliseconds); STATIC(TimeSpan, FromMilliseconds, double);
    }
    // clang-format on

    void AddRandom() {
        const auto add = [this](const char* name, Words (*function)(Words&)) {
            calls.emplace(std::string("Random::") + name, function);
        };
        add("Next(int)", [](Words& in) { return EightDraws(Take<int>(in), 0, [](auto& r) { return r.Next(); }); });
        add("NextDouble(int)",
            [](Words& in) { return EightDraws(Take<int>(in), 0, [](auto& r) { return r.NextDouble(); }); });
        add("NextAfterSkipping(int,int)", [](Words& in) {
            const int seed = Take<int>(in);
            return EightDraws(seed, Take<int>(in), [](auto& r) { return r.Next(); });
        });
        add("Next(int,int)", [](Words& in) {
            const int seed = Take<int>(in), max = Take<int>(in);
            return EightDraws(seed, 0, [=](auto& r) { return r.Next(max); });
        });
        add("Next(int,int,int)", [](Words& in) {
            const int seed = Take<int>(in), min = Take<int>(in), max = Take<int>(in);
            return EightDraws(seed, 0, [=](auto& r) { return r.Next(min, max); });
        });
        add("NextBytes(int)", [](Words& in) {
            std::vector<byte> bytes(8);
            System::Random(Take<int>(in)).NextBytes(bytes);
            return Flatten(bytes);
        });
    }
};

bool WordMatches(const Word& got, const Word& want, bool mayBeOneHigher) {
    if (got.Text == want.Text) return true;
    if (got.Tolerance == 0 && !mayBeOneHigher) return false;
    Words both{got, want};
    const auto a = Take<double>(both), b = Take<double>(both);
    if (mayBeOneHigher) return a == b + 1;
    if (!std::isfinite(b)) return std::isnan(a) && std::isnan(b);
    return std::abs(a - b) <= got.Tolerance * std::max(1.0, std::abs(b));
}

Words Outcome(Words (*call)(Words&), const std::string& arguments, const std::string& expected) {
    try {
        Words in = SplitWords(arguments);
        const Words result = call(in);
        return in.empty() ? result : SplitWords("arguments left over");
    } catch (const System::ArgumentException& error) {
        const bool narrow =
            dynamic_cast<const System::ArgumentOutOfRangeException*>(&error) && expected != "throws ArgumentException";
        return SplitWords(narrow ? "throws ArgumentOutOfRangeException" : "throws ArgumentException");
    }
}

TEST_CASE("Every call in the maths table gives XNA's answer", "[Reference]") {
    const Calls calls = Functions().calls;
    std::set<std::string> seen;
    for (const auto& row : ReadTable(SourcePath("Tests/Reference/math.tsv"))) {
        const std::string &name = row.at(0), tag = row.size() > 3 ? row[3] : "";
        // The game pad's rows are in the Input tests, and TimeSpan's own tests show that it keeps every tick.
        if (name.starts_with("DeadZone::") || name.starts_with("GamePadState::") || tag == "whole-ms") continue;
        if (!calls.contains(name)) FAIL_CHECK("Nothing calls " << name);
        seen.insert(name);

        const Words want = SplitWords(row.at(2));
        for (auto [call, end] = calls.equal_range(name); call != end; ++call) {
            const Words got = Outcome(call->second, row[1], row[2]);
            const auto matches = [&tag](const Word& a, const Word& b) { return WordMatches(a, b, tag == "truncates"); };
            if (std::equal(got.begin(), got.end(), want.begin(), want.end(), matches)) continue;
            std::string text;
            for (const Word& word : got) text += ' ' + word.Text;
            FAIL_CHECK(name << "\nof " << row[1] << "\ngave" << text << "\nnot " << row[2]);
        }
    }
    for (const auto& call : calls) CHECK(seen.contains(call.first));
}

TEST_CASE("The named colours and constants have XNA's values", "[Reference]") {
    std::map<std::string, Words> values;
    const auto name = [&values](const char* key, auto value) { values[key] = Flatten(value); };
#define NAMED(T, C) name(#T " " #C, T::C)
#define HUE(C) NAMED(Color, C)
    // clang-format off
    HUE(Transparent); HUE(AliceBlue); HUE(AntiqueWhite); HUE(Aqua); HUE(Aquamarine); HUE(Azure); HUE(Beige);
    HUE(Bisque); HUE(Black); HUE(BlanchedAlmond); HUE(Blue); HUE(BlueViolet); HUE(Brown); HUE(BurlyWood);
    HUE(CadetBlue); HUE(Chartreuse); HUE(Chocolate); HUE(Coral); HUE(CornflowerBlue); HUE(Cornsilk); HUE(Crimson);
    HUE(Cyan); HUE(DarkBlue); HUE(DarkCyan); HUE(DarkGoldenrod); HUE(DarkGray); HUE(DarkGreen); HUE(DarkKhaki);
    HUE(DarkMagenta); HUE(DarkOliveGreen); HUE(DarkOrange); HUE(DarkOrchid); HUE(DarkRed); HUE(DarkSalmon);
    HUE(DarkSeaGreen); HUE(DarkSlateBlue); HUE(DarkSlateGray); HUE(DarkTurquoise); HUE(DarkViolet); HUE(DeepPink);
    HUE(DeepSkyBlue); HUE(DimGray); HUE(DodgerBlue); HUE(Firebrick); HUE(FloralWhite); HUE(ForestGreen); HUE(Fuchsia);
    HUE(Gainsboro); HUE(GhostWhite); HUE(Gold); HUE(Goldenrod); HUE(Gray); HUE(Green); HUE(GreenYellow); HUE(Honeydew);
    HUE(HotPink); HUE(IndianRed); HUE(Indigo); HUE(Ivory); HUE(Khaki); HUE(Lavender); HUE(LavenderBlush);
    HUE(LawnGreen); HUE(LemonChiffon); HUE(LightBlue); HUE(LightCoral); HUE(LightCyan); HUE(LightGoldenrodYellow);
    HUE(LightGray); HUE(LightGreen); HUE(LightPink); HUE(LightSalmon); HUE(LightSeaGreen); HUE(LightSkyBlue);
    HUE(LightSlateGray); HUE(LightSteelBlue); HUE(LightYellow); HUE(Lime); HUE(LimeGreen); HUE(Linen); HUE(Magenta);
    HUE(Maroon); HUE(MediumAquamarine); HUE(MediumBlue); HUE(MediumOrchid); HUE(MediumPurple); HUE(MediumSeaGreen);
    HUE(MediumSlateBlue); HUE(MediumSpringGreen); HUE(MediumTurquoise); HUE(MediumVioletRed); HUE(MidnightBlue);
    HUE(MintCream); HUE(MistyRose); HUE(Moccasin); HUE(NavajoWhite); HUE(Navy); HUE(OldLace); HUE(Olive);
    HUE(OliveDrab); HUE(Orange); HUE(OrangeRed); HUE(Orchid); HUE(PaleGoldenrod); HUE(PaleGreen); HUE(PaleTurquoise);
    HUE(PaleVioletRed); HUE(PapayaWhip); HUE(PeachPuff); HUE(Peru); HUE(Pink); HUE(Plum); HUE(PowderBlue); HUE(Purple);
    HUE(Red); HUE(RosyBrown); HUE(RoyalBlue); HUE(SaddleBrown); HUE(Salmon); HUE(SandyBrown); HUE(SeaGreen);
    HUE(SeaShell); HUE(Sienna); HUE(Silver); HUE(SkyBlue); HUE(SlateBlue); HUE(SlateGray); HUE(Snow); HUE(SpringGreen);
    HUE(SteelBlue); HUE(Tan); HUE(Teal); HUE(Thistle); HUE(Tomato); HUE(Turquoise); HUE(Violet); HUE(Wheat); HUE(White);
    HUE(WhiteSmoke); HUE(Yellow); HUE(YellowGreen);
    NAMED(MathHelper, E); NAMED(MathHelper, Log10E); NAMED(MathHelper, Log2E); NAMED(MathHelper, Pi);
    NAMED(MathHelper, PiOver2); NAMED(MathHelper, PiOver4); NAMED(MathHelper, TwoPi);
    NAMED(BoundingBox, CornerCount); NAMED(BoundingFrustum, CornerCount);
    // clang-format on

    std::size_t checked = 0;
    for (const auto& row : ReadTable(SourcePath("Tests/Reference/constants.tsv"))) {
        if (row[0] != "Color" && row[0] != "MathHelper" && !row[0].starts_with("Bounding")) continue;
        std::string text;
        for (const Word& word : values.at(row[0] + ' ' + row[1])) text += ' ' + word.Text;
        CHECK(row[1] + text == row[1] + ' ' + row[2]);
        ++checked;
    }
    CHECK(checked == values.size());
}
}  // namespace
}  // namespace Tests
