#pragma once

#include "core/base/job_context.h"
#include "core/io/files.h"
#include "core/model/mesh_file.h"

namespace sightline {

/// By its ending: glTF, GLB, OBJ or FBX.
bool isMeshFile(const std::filesystem::path& file);

/// Never null: a file that cannot be read gives one with a fault. An FBX file's own units and axes are converted.
std::shared_ptr<const MeshFile> readMeshFile(const std::filesystem::path& file, const JobContext& job = {},
                                             const FileReader& read = readFile);

} // namespace sightline
