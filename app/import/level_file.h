#pragma once

#include "app/document/file_stamp.h"
#include "core/formats/levels/mesh_reader.h"
#include "core/formats/open_file.h"

namespace sightline {

/// One version of a mesh file or a map, as a worker has read it.
struct LevelFile {
    std::filesystem::path location;
    FileStamp stamp; ///< From before the reading, so that a write during it counts as a change.
    Result<ImportedLevel> level = Error{};
    std::shared_ptr<const MeshFile> mesh; ///< Null for a map. It may have a fault.

    static LevelFile read(const std::filesystem::path& location, const JobContext& job) {
        const FileStamp stamp = FileStamp::of(location);
        MeshCache meshCache;
        Result<ImportedLevel> level = readLevel(location, meshCache, job);
        return {location, stamp, std::move(level), isMeshFile(location) ? meshCache.fetch(location) : nullptr};
    }
};

} // namespace sightline
