#pragma once
#include "Microsoft/Xna/Framework/Graphics/SpriteBatch.hpp"
#include "Support/Catch.hpp"
#include "Support/TestDevice.hpp"
#include "System/ArgumentNullException.hpp"
#include "System/ArgumentOutOfRangeException.hpp"
#include "System/InvalidOperationException.hpp"
#include "System/NotSupportedException.hpp"
#include "System/ObjectDisposedException.hpp"

using namespace Microsoft::Xna::Framework;
using namespace Microsoft::Xna::Framework::Graphics;
using Tests::Pixels;
using Tests::ReadPixels;
using Tests::TestDevice;
