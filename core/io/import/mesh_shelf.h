#pragma once

#include "core/model/document.h"

#include <map>

namespace sightline {

/// Keeps the mesh files that documents name, so that each is read once for each time that it changes.
class MeshShelf {
public:
    /// With the files that its objects and grids name, as they are named from `folder`. One that the document already
    /// holds keeps its place on disk, and its name is changed to suit.
    [[nodiscard]] Document stocked(Document document, const std::filesystem::path& folder);
    std::shared_ptr<const MeshFile> fetch(const std::filesystem::path& file);

    /// Those that have changed on disk since they were read. The next `stocked` reads them again.
    std::vector<std::filesystem::path> dropStale();

private:
    struct Entry {
        std::shared_ptr<const MeshFile> file;
        std::filesystem::file_time_type written;
    };

    std::map<std::filesystem::path, Entry> m_entries;
};

/// The absolute folder that holds a file.
std::filesystem::path folderOf(const std::filesystem::path& file);

} // namespace sightline
