#pragma once

#include "core/base/named.h"
#include "core/base/value.h"
#include "core/io/files.h"

namespace sightline {

/// What was last exported to a folder. By it, the edits that were made on the engine's side are told from the design's.
struct ExportRecord {
    /// Godot and Unity pass over a file whose name starts with a dot.
    static constexpr const char* fileName = ".sightline-export.json";

    std::string engine;       ///< It is the key of the format.
    std::string design;       ///< It is the design's title, which is empty if that had not been saved.
    Named<std::string> files; ///< Each has its checksum.
    Value data;               ///< It has the curves and the tables, as GameData::toMembers gives them.

    /// Returns nothing if the folder has none that can be read.
    static std::optional<ExportRecord> in(const std::filesystem::path& folder, const FileReader& read = readFile);
    [[nodiscard]] std::string text() const;
};

} // namespace sightline
