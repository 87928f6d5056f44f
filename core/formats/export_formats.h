#pragma once

#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/model/document.h"

#include <filesystem>

namespace sightline {

struct ExportedFile {
    std::string name;
    std::string bytes;
};

struct ExportJob {
    Document document;   ///< It must be free of errors.
    std::string subject; ///< A scene's name for a format that is of one, and otherwise the design's title.
    JobContext job;
};

/// A way to write a design for another program.
struct DesignFormat {
    std::string_view key; ///< For the command line.
    std::string_view name;
    std::string_view ending;                      ///< Of its first file.
    std::string ExportFolders::*folder = nullptr; ///< An engine's format has one. It makes several files.
    bool isOfScene = false;
    std::vector<ExportedFile> (*files)(const ExportJob& job);
    /// Says what the files will lack. It is null if they lack nothing.
    std::vector<std::string> (*warnings)(const ExportJob& job) = nullptr;
};

std::span<const DesignFormat> designFormats();

/// Writes a format's files, and gives their paths. One that makes
/// several puts them in the folder `place`, unless that has the format's ending: then it writes only its first there.
Result<std::vector<std::filesystem::path>> exportDesign(const DesignFormat& format, const ExportJob& job,
                                                        const std::filesystem::path& place);

/// Returns the names of the files in a folder that an export would change, and that may hold somebody's work: this
/// design did not export them, or its tables have been edited there.
std::vector<std::string> filesAtRisk(const DesignFormat& format, const ExportJob& job,
                                     const std::filesystem::path& folder);

/// Exports to each folder that the design remembers, and gives the files' paths. A folder must hold an earlier export
/// of this design, with no edits that would be lost.
Result<std::vector<std::filesystem::path>> exportAgain(const ExportJob& job);

// Each is one format's `files`, or its `warnings`.
std::vector<ExportedFile> godotFiles(const ExportJob& job);
std::vector<ExportedFile> unrealFiles(const ExportJob& job);
std::vector<ExportedFile> unityFiles(const ExportJob& job);
std::vector<ExportedFile> gltfFiles(const ExportJob& job);
std::vector<ExportedFile> glbFiles(const ExportJob& job);
std::vector<ExportedFile> mapFiles(const ExportJob& job);
std::vector<std::string> mapWarnings(const ExportJob& job);
std::vector<ExportedFile> reportFiles(const ExportJob& job);
std::vector<ExportedFile> schemaFiles(const ExportJob& job);
std::vector<ExportedFile> referenceFiles(const ExportJob& job);

} // namespace sightline
