#include "Graphics/Effects/EffectState.hpp"

#include "Graphics/Device.hpp"
#include "System/Text.hpp"

namespace Vantage::Detail {
static EffectParameterType ParameterTypeOf(Formats::ShaderType::Kind kind) {
    using enum Formats::ShaderType::Kind;
    switch (kind) {
        case Bool: return EffectParameterType::Bool;
        case Float: return EffectParameterType::Single;
        case Sampler: return EffectParameterType::Texture2D;
        case Struct: return EffectParameterType::Void;
        default: return EffectParameterType::Int32;
    }
}

EffectState::EffectState(Device& device, std::shared_ptr<EffectCode> code) : Resource(device, "Effect") {
    Adopt(std::move(code));
}

template <class Item>
std::vector<std::shared_ptr<Item>> EffectState::Retire(NamedCollection<Item>& list) {
    retired_.insert(retired_.end(), list.items_.begin(), list.items_.end());
    return std::exchange(list.items_, {});
}

template <class Item, class Maker>
Item& EffectState::Keep(NamedCollection<Item>& list, const std::vector<std::shared_ptr<Item>>& before,
                        const std::string& name, Maker make) {
    const auto old = std::ranges::find(before, name, &Item::getNameProperty);
    return *list.items_.emplace_back(old != before.end() ? *old : make());
}

void EffectState::ShapeOne(EffectParameter& parameter, const Formats::ShaderUniform& uniform, int element) {
    const auto [kind, rows, columns] = uniform.Type;
    const bool isArray = uniform.Length > 0 && element < 0;
    const auto size =
        static_cast<std::size_t>(isArray || kind == Formats::ShaderType::Kind::Sampler ? 0 : rows * columns);
    const bool same =
        parameter.type_ == ParameterTypeOf(kind) && parameter.columns_ == columns && parameter.value_.size() == size;
    parameter.name_ = element < 0 ? uniform.Name : Join(uniform.Name, "[", element, "]");
    parameter.type_ = ParameterTypeOf(kind);
    parameter.rows_ = rows;
    parameter.columns_ = columns;
    // A value that the game set survives a reload. One that it did not follows the file.
    if (!same || !parameter.set_) {
        parameter.value_.assign(size, 0);
        if (!uniform.Initial.empty())
            parameter.Store(uniform.Initial.data() + static_cast<std::size_t>(std::max(element, 0)) * size);
        parameter.set_ = false;
    }

    const auto before = Retire(parameter.elements_);
    for (int index = 0; isArray && index < uniform.Length; ++index) {
        const auto at = static_cast<std::size_t>(index);
        ShapeOne(*parameter.elements_.items_.emplace_back(at < before.size() ? before[at]
                                                                             : std::make_shared<EffectParameter>()),
                 uniform, index);
    }
    if (isArray) return;
    Shape(parameter.members_, uniform.Members);
    if (kind != Formats::ShaderType::Kind::Struct) leaves_.push_back(&parameter);
}

void EffectState::Shape(EffectParameterCollection& list, const std::vector<Formats::ShaderUniform>& uniforms) {
    const auto before = Retire(list);
    for (const Formats::ShaderUniform& uniform : uniforms)
        ShapeOne(Keep(list, before, uniform.Name, [] { return std::make_shared<EffectParameter>(); }), uniform, -1);
}

void EffectState::Adopt(std::shared_ptr<EffectCode> code) {
    code_ = std::move(code);
    leaves_.clear();
    Shape(Parameters, code_->getSource().Uniforms);

    // A pass that the new code drops falls back to the first program.
    for (EffectTechnique& technique : Techniques) {
        for (EffectPass& pass : technique.getPassesProperty()) pass.program_ = 0;
    }
    int program = 0;
    const auto techniques = Retire(Techniques);
    for (const Formats::ShaderTechnique& declared : code_->getSource().Techniques) {
        auto& passes = Keep(Techniques, techniques, declared.Name, [&] {
                           return std::make_shared<EffectTechnique>(declared.Name);
                       }).getPassesProperty();
        const auto before = Retire(passes);
        for (const std::string& name : declared.Passes)
            Keep(passes, before, name, [&] { return std::make_shared<EffectPass>(*this, name); }).program_ = program++;
    }
    if (!Current || Techniques[Current->getNameProperty()] != Current) Current = &Techniques[0];
    std::erase_if(retired_, [](const auto& item) { return item.use_count() > 1; });  // These were kept after all.
}

void EffectState::CopyValues(const EffectState& other) {
    for (std::size_t index = 0; index < leaves_.size(); ++index) {
        leaves_[index]->value_ = other.leaves_[index]->value_;
        leaves_[index]->texture_ = other.leaves_[index]->texture_;
    }
    Current = Techniques[other.Current->getNameProperty()];
}

void EffectState::Apply(const EffectPass& pass) {
    constexpr const char* Call = "EffectPass::Apply";
    RequireDevice(Call).MakeCurrent();
    if (Owner) Owner->OnApply();
    Device& device = RequireDevice(Call);
    device.Use();

    EffectCode::Linked& linked = code_->Program(static_cast<std::size_t>(pass.program_) + Variant);
    for (auto& [index, location, sent] : linked.Uses) {
        const EffectCode::Leaf& leaf = code_->getLeaves()[index];
        const EffectParameter& parameter = *leaves_[index];
        if (Access::Find<Resource>(parameter.texture_))
            device.Textures(static_cast<int>(leaf.Slot), &parameter.texture_);
        if (sent == parameter.value_) continue;
        sent = parameter.value_;
        linked.Program.Set(location, leaf.Type, sent);
    }
    device.EffectProgram = &linked.Program;
}

void EffectState::Free() {
    code_.reset();
    for (EffectParameter* leaf : leaves_) leaf->texture_ = {};
}
}  // namespace Vantage::Detail
