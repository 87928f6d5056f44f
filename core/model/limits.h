#pragma once

#include <cstddef>

/// Input past these is refused, with a message that names the limit.
namespace sightline::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t recordingBytes = std::size_t{4} << 30U;
inline constexpr std::size_t sheetBytes = std::size_t{8} << 20U;
inline constexpr std::size_t sheetRows = 10'000;
inline constexpr std::size_t sheetColumns = 1000;
inline constexpr std::size_t nesting = 64;
inline constexpr int gridSide = 8192;
/// Of an imported map, over all its layers.
inline constexpr std::size_t layerCells = std::size_t{4} * gridSide * gridSide;
inline constexpr std::size_t tileKinds = 65'000;
/// A picture with more is taken as dark and light.
inline constexpr std::size_t pictureColors = 32;
inline constexpr std::size_t objects = 200'000;
inline constexpr std::size_t triangles = 10'000'000;
inline constexpr std::size_t actors = 10'000;
inline constexpr int steps = 1000;
inline constexpr int bots = 256;
inline constexpr std::size_t timedSpawns = 256;
inline constexpr double pellets = 10'000;
inline constexpr int bounces = 10'000;
inline constexpr double rpm = 100'000;
inline constexpr double raysPerStep = 1000;
inline constexpr double duration = 3600;
inline constexpr double tickRate = 1000;
/// Of one check, or of one point of a sweep.
inline constexpr int runs = 1'000'000;
inline constexpr int sweepSteps = 1000;
inline constexpr std::size_t heatCells = 1'000'000;
inline constexpr std::size_t traceLineBytes = std::size_t{16} << 20U;
/// In square metres for the stock body, of the ground that one question needs voxelised. Flat, empty floor is free.
inline constexpr double voxelisedGround = 500'000;
inline constexpr double coordinate = 1e6;
/// In the file's own units, which may be millimetres.
inline constexpr double meshCoordinate = 1e9;

} // namespace sightline::limits
