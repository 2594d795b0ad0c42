// The members that math.tsv calls.
#include "Math/CallTable.hpp"
#include "System/Random.hpp"

namespace Tests {
namespace {
template <class T>
void AddEquality(Members<T> add) {
    add.template Operator<T, T>("==", [](T& a, T& b) { return a == b; });
    add.template Operator<T, T>("!=", [](T& a, T& b) { return a != b; });
    add.template Method<T>(METHOD(Equals));
}

template <class T>
void AddArithmetic(Members<T> add) {
    AddEquality(add);
    add.template Method<>(METHOD(ToString));
    add.template Operator<T, T>(
        "+", [](T& a, T& b) { return a + b; }, [](T& a, T& b) { return a += b; });
    add.template Operator<T, T>(
        "-", [](T& a, T& b) { return a - b; }, [](T& a, T& b) { return a -= b; });
    add.template Operator<T, T>(
        "*", [](T& a, T& b) { return a * b; }, [](T& a, T& b) { return a *= b; });
    add.template Operator<T, T>(
        "/", [](T& a, T& b) { return a / b; }, [](T& a, T& b) { return a /= b; });
}

template <class T>
void AddAlgebra(Members<T> add) {
    AddArithmetic(add);
    add.template Operator<T>("-", [](T& a) { return -a; });
    add.template Operator<T, float>(
        "*", [](T& a, float b) { return a * b; }, [](T& a, float b) { return a *= b; });
    add.template Static<T>(STATIC(Negate));
    add.template Static<T, T>(STATIC(Add), STATIC(Subtract), STATIC(Multiply), STATIC(Divide));
    add.template Static<T, float>(STATIC(Multiply));
    add.template Static<T, T, float>(STATIC(Lerp));
    if constexpr (!std::same_as<T, Quaternion>) {
        add.template Operator<T, float>(
            "/", [](T& a, float b) { return a / b; }, [](T& a, float b) { return a /= b; });
        add.template Static<T, float>(STATIC(Divide));
    }
    if constexpr (!std::same_as<T, Matrix>) {
        add.template Method<>(METHOD(Length), METHOD(LengthSquared), METHOD(Normalize));
        add.template Static<T>(STATIC(Normalize));
        add.template Static<T, T>(STATIC(Dot));
    }
}

template <class T>
void AddVector(Members<T> add) {
    AddAlgebra(add);
    add.template New<float>();
    add.Constants({{"Zero", T::Zero}, {"One", T::One}, {"UnitX", T::UnitX}, {"UnitY", T::UnitY}});
    add.template Operator<float, T>("*", [](float a, T& b) { return a * b; });
    add.template Static<T, T>(STATIC(Min), STATIC(Max), STATIC(Distance), STATIC(DistanceSquared));
    add.template Static<T, T, T>(STATIC(Clamp));
    add.template Static<T, T, float>(STATIC(SmoothStep));
    add.template Static<T, T, T, float, float>(STATIC(Barycentric));
    add.template Static<T, T, T, T, float>(STATIC(CatmullRom), STATIC(Hermite));
    add.template Static<T, Matrix>(STATIC(Transform));
    add.template Static<T, Quaternion>(STATIC(Transform));
    if constexpr (!std::same_as<T, Vector4>) {
        add.template Static<T, T>(STATIC(Reflect));
        add.template Static<T, Matrix>(STATIC(TransformNormal));
    }
}

template <class T>
void AddShape(Members<T> add) {
    AddEquality(add);
    add.template Method<BoundingBox>(METHOD(Intersects));
    add.template Method<BoundingSphere>(METHOD(Intersects));
    add.template Method<BoundingFrustum>(METHOD(Intersects));
    if constexpr (!std::same_as<T, Plane>) add.template Method<Plane>(METHOD(Intersects));
}

template <class T>
void AddVolume(Members<T> add) {
    AddShape(add);
    add.template Method<Ray>(METHOD(Intersects));
    add.template Method<Vector3>(METHOD(Contains));
    add.template Method<BoundingBox>(METHOD(Contains));
    add.template Method<BoundingSphere>(METHOD(Contains));
    add.template Method<BoundingFrustum>(METHOD(Contains));
}

void AddMembers(Members<MathHelper> add) {
    using T = MathHelper;
    add.Static<float>(STATIC(ToDegrees), STATIC(ToRadians), STATIC(WrapAngle));
    add.Static<float, float>(STATIC(Distance), STATIC(Min), STATIC(Max));
    add.Static<float, float, float>(STATIC(Clamp), STATIC(Lerp), STATIC(SmoothStep));
    add.Static<float, float, float, float, float>(STATIC(Barycentric), STATIC(CatmullRom), STATIC(Hermite));
}

void AddMembers(Members<Curve> add) {
    add.Method<float>(METHOD(Evaluate));
    add.Method<CurveTangent>(METHOD(ComputeTangents));
    add.Method<CurveTangent, CurveTangent>(METHOD(ComputeTangents));
}

void AddMembers(Members<Vector2> add) {
    AddVector(add);
    add.New<float, float>();
}

void AddMembers(Members<Vector3> add) {
    using T = Vector3;
    AddVector(add);
    add.New<float, float, float>();
    add.New<Vector2, float>();
    add.Constants({{"UnitZ", T::UnitZ}, {"Up", T::Up}, {"Down", T::Down}, {"Left", T::Left}, {"Right", T::Right}});
    add.Constants({{"Forward", T::Forward}, {"Backward", T::Backward}});
    add.Static<T, T>(STATIC(Cross));
}

void AddMembers(Members<Vector4> add) {
    using T = Vector4;
    AddVector(add);
    add.New<float, float, float, float>();
    add.New<Vector2, float, float>();
    add.New<Vector3, float>();
    add.Constants({{"UnitZ", T::UnitZ}, {"UnitW", T::UnitW}});
    add.Static<Vector2, Matrix>(STATIC(Transform));
    add.Static<Vector3, Matrix>(STATIC(Transform));
    add.Static<Vector2, Quaternion>(STATIC(Transform));
    add.Static<Vector3, Quaternion>(STATIC(Transform));
}

void AddMembers(Members<Quaternion> add) {
    using T = Quaternion;
    AddAlgebra(add);
    add.New<float, float, float, float>();
    add.New<Vector3, float>();
    add.Constants({{"Identity", T::Identity}});
    add.Method<>(METHOD(Conjugate));
    add.Static<T>(STATIC(Conjugate), STATIC(Inverse));
    add.Static<T, T>(STATIC(Concatenate));
    add.Static<T, T, float>(STATIC(Slerp));
    add.Static<Vector3, float>(STATIC(CreateFromAxisAngle));
    add.Static<Matrix>(STATIC(CreateFromRotationMatrix));
    add.Static<float, float, float>(STATIC(CreateFromYawPitchRoll));
}

void AddMembers(Members<Matrix> add) {
    using T = Matrix;
    AddAlgebra(add);
    add.New<float, float, float, float, float, float, float, float, float, float, float, float, float, float, float,
            float>();
    add.Constants({{"Identity", T::Identity}});
    add.Method<>(METHOD(Determinant));
    add.GetSet(GET_SET(Up), GET_SET(Down), GET_SET(Left), GET_SET(Right), GET_SET(Forward), GET_SET(Backward));
    add.GetSet(GET_SET(Translation));
    add.Static<T>(STATIC(Invert), STATIC(Transpose));
    add.Static<T, Quaternion>(STATIC(Transform));
    add.Static<float>(STATIC(CreateScale), STATIC(CreateRotationX), STATIC(CreateRotationY), STATIC(CreateRotationZ));
    add.Static<float, float, float>(STATIC(CreateTranslation), STATIC(CreateScale), STATIC(CreateFromYawPitchRoll));
    add.Static<float, float, float, float>(STATIC(CreateOrthographic), STATIC(CreatePerspective),
                                           STATIC(CreatePerspectiveFieldOfView));
    add.Static<float, float, float, float, float, float>(STATIC(CreateOrthographicOffCenter),
                                                         STATIC(CreatePerspectiveOffCenter));
    add.Static<Vector3>(STATIC(CreateTranslation), STATIC(CreateScale));
    add.Static<Vector3, float>(STATIC(CreateFromAxisAngle));
    add.Static<Vector3, Vector3, Vector3>(STATIC(CreateWorld), STATIC(CreateLookAt));
    add.Static<Vector3, Vector3, Vector3, std::optional<Vector3>>(STATIC(CreateBillboard));
    add.Static<Vector3, Vector3, Vector3, std::optional<Vector3>, std::optional<Vector3>>(
        STATIC(CreateConstrainedBillboard));
    add.Static<Quaternion>(STATIC(CreateFromQuaternion));
    add.Static<Vector3, Plane>(STATIC(CreateShadow));
    add.Static<Plane>(STATIC(CreateReflection));
}

void AddMembers(Members<Point> add) {
    using T = Point;
    AddArithmetic(add);
    add.New<int, int>();
    add.Constants({{"Zero", T::Zero}});
}

void AddMembers(Members<Rectangle> add) {
    using T = Rectangle;
    AddEquality(add);
    add.New<int, int, int, int>();
    add.Constants({{"Empty", T::Empty}});
    add.Get(GET(Left), GET(Right), GET(Top), GET(Bottom), GET(Center), GET(IsEmpty));
    add.GetSet(GET_SET(Location));
    add.Method<>(METHOD(ToString));
    add.Method<int, int>(METHOD(Contains), METHOD(Offset), METHOD(Inflate));
    add.Method<Point>(METHOD(Contains), METHOD(Offset));
    add.Method<T>(METHOD(Contains), METHOD(Intersects));
    add.Static<T, T>(STATIC(Intersect), STATIC(Union));
}

void AddMembers(Members<Color> add) {
    using T = Color;
    AddEquality(add);
    add.New<int, int, int>();
    add.New<int, int, int, int>();
    add.New<float, float, float>();
    add.New<float, float, float, float>();
    add.New<Vector3>();
    add.New<Vector4>();
    add.GetSet(GET_SET(R), GET_SET(G), GET_SET(B), GET_SET(A), GET_SET(PackedValue));
    add.Method<>(METHOD(ToString), METHOD(ToVector3), METHOD(ToVector4));
    add.Static<Vector4>(STATIC(FromNonPremultiplied));
    add.Static<int, int, int, int>(STATIC(FromNonPremultiplied));
    add.Static<T, T, float>(STATIC(Lerp));
    add.Static<T, float>(STATIC(Multiply));
    add.Operator<T, float>(
        "*", [](T& a, float b) { return a * b; }, [](T& a, float b) { return a *= b; });
}

void AddMembers(Members<Viewport> add) {
    add.New<Rectangle>();
    add.New<int, int, int, int>();
    add.Get(GET(AspectRatio), GET(TitleSafeArea));
    add.GetSet(GET_SET(X), GET_SET(Y), GET_SET(Width), GET_SET(Height), GET_SET(Bounds));
    add.GetSet(GET_SET(MinDepth), GET_SET(MaxDepth));
    add.Method<>(METHOD(ToString));
    add.Method<Vector3, Matrix, Matrix, Matrix>(METHOD(Project), METHOD(Unproject));
}

void AddMembers(Members<Plane> add) {
    using T = Plane;
    AddShape(add);
    add.New<Vector3, Vector3, Vector3>();
    add.New<Vector3, float>();
    add.New<Vector4>();
    add.New<float, float, float, float>();
    add.Method<>(METHOD(ToString), METHOD(Normalize));
    add.Method<Vector4>(METHOD(Dot));
    add.Method<Vector3>(METHOD(DotCoordinate), METHOD(DotNormal));
    add.Static<T>(STATIC(Normalize));
    add.Static<T, Matrix>(STATIC(Transform));
    add.Static<T, Quaternion>(STATIC(Transform));
}

void AddMembers(Members<Ray> add) {
    AddShape(add);
    add.New<Vector3, Vector3>();
}

void AddMembers(Members<BoundingBox> add) {
    using T = BoundingBox;
    AddVolume(add);
    add.New<Vector3, Vector3>();
    add.Method<>(Named{"GetCorners", [](const auto& self) { return self.GetCorners(); }});
    add.Static<std::vector<Vector3>>(STATIC(CreateFromPoints));
    add.Static<BoundingSphere>(STATIC(CreateFromSphere));
    add.Static<T, T>(STATIC(CreateMerged));
}

void AddMembers(Members<BoundingSphere> add) {
    using T = BoundingSphere;
    AddVolume(add);
    add.New<Vector3, float>();
    add.Method<>(METHOD(ToString));
    add.Method<Matrix>(METHOD(Transform));
    add.Static<std::vector<Vector3>>(STATIC(CreateFromPoints));
    add.Static<BoundingFrustum>(STATIC(CreateFromFrustum));
    add.Static<BoundingBox>(STATIC(CreateFromBoundingBox));
    add.Static<T, T>(STATIC(CreateMerged));
}

void AddMembers(Members<BoundingFrustum> add) {
    AddVolume(add);
    add.New<Matrix>();
    add.Method<>(Named{"GetCorners", [](const auto& self) { return self.GetCorners(); }});
    add.Get(GET(Near), GET(Far), GET(Left), GET(Right), GET(Top), GET(Bottom));
    add.GetSet(GET_SET(Matrix));
}

void AddMembers(Members<TimeSpan> add) {
    using T = TimeSpan;
    add.New<std::int64_t>();
    add.New<int, int, int>();
    add.New<int, int, int, int>();
    add.New<int, int, int, int, int>();
    add.Method<>(METHOD(ToString));
    add.Get(GET(Days), GET(Hours), GET(Minutes), GET(Seconds), GET(Milliseconds));
    add.Get(GET(TotalDays), GET(TotalHours), GET(TotalMinutes), GET(TotalSeconds), GET(TotalMilliseconds));
    add.Static<std::int64_t>(STATIC(FromTicks));
    add.Static<double>(STATIC(FromDays), STATIC(FromHours), STATIC(FromMinutes), STATIC(FromSeconds),
                       STATIC(FromMilliseconds));
}

template <class Draw>
Words EightDraws(int seed, int skipped, Draw draw) {
    System::Random random(seed);
    while (skipped-- > 0) random.Next();
    std::vector<decltype(draw(random))> values(8);
    for (auto& value : values) value = draw(random);
    return Flatten(values);
}

void AddRandom(Calls& calls) {
    const auto add = [&calls](const char* name, Words (*function)(Words&)) {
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
        std::vector<std::uint8_t> bytes(8);
        System::Random(Take<int>(in)).NextBytes(bytes);
        return Flatten(bytes);
    });
}

template <class... Types>
Calls CallsOn() {
    Calls calls;
    (AddMembers(Members<Types>(calls)), ...);
    AddRandom(calls);
    calls.emplace("Matrix.Decompose(out Vector3,out Quaternion,out Vector3)", [](Words& in) {
        Vector3 scale, translation;
        Quaternion rotation;
        const bool done = Take<Matrix>(in).Decompose(scale, rotation, translation);
        return Flatten(done, scale, rotation, translation);
    });
    return calls;
}
}  // namespace

Calls MathCalls() {
    return CallsOn<MathHelper, Curve, Vector2, Vector3, Vector4, Quaternion, Matrix, Point, Rectangle, Color, Viewport,
                   Plane, Ray, BoundingBox, BoundingSphere, BoundingFrustum, TimeSpan>();
}
}  // namespace Tests
