#pragma once

#include "core/base/job_context.h"
#include "core/io/files.h"
#include "core/model/document.h"

#include <map>

namespace sightline {

/// Keeps the mesh files that documents name, so that each is read once.
class MeshCache {
public:
    MeshCache() = default;
    explicit MeshCache(FileReader read) : m_read(std::move(read)) {}

    /// Returns any file, from where the meshes come.
    [[nodiscard]] Result<std::string> read(const std::filesystem::path& file) const { return m_read(file); }
    /// With the files that its objects, grids and scenes name, as they are named from `folder`. One that the document
    /// already holds keeps its contents and its place on disk, and its name is changed to suit.
    [[nodiscard]] Document withFilesRead(Document document, const std::filesystem::path& folder);
    std::shared_ptr<const MeshFile> fetch(const std::filesystem::path& file, const JobContext& job = {});
    /// Takes a file that was read elsewhere, in place of any earlier version.
    void keep(const std::shared_ptr<const MeshFile>& file) { m_files[file->location] = file; }

private:
    FileReader m_read = readFile;
    std::map<std::filesystem::path, std::shared_ptr<const MeshFile>> m_files;
};

/// The absolute folder that holds a file.
std::filesystem::path folderOf(const std::filesystem::path& file);

} // namespace sightline
