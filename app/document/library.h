#pragma once

#include "core/edit/thing_edits.h"
#include "core/model/library.h"

#include <QString>

/// The documents that are built into the editor.
namespace sightline {

inline constexpr const char* stockScene = "stock";

/// The library's characters who aim as people do.
inline constexpr std::array stockSkills{"novice", "average", "expert"};

/// What File > New gives.
Document starterDocument();
/// With a copy of the library's first thing of a top-level table, such as "weapons".
AddedThings withStock(Document document, const std::string& table);

/// An imported grid may have no route, and so nothing to step. Each such gets one across it.
Document withRoutesToWatch(const AddedThings& imported);

struct Sample {
    QString name; ///< Of samples/NAME.sightline and its picture.
    QString title;
    QString summary;

    [[nodiscard]] Document document() const;
    [[nodiscard]] QString picturePath() const { return ":/" + name + ".png"; }
};

std::vector<Sample> samples();

} // namespace sightline
