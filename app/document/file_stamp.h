#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace sightline {

/// Tells one version of a file from the next, without reading it. Every missing file has the same one.
struct FileStamp {
    qint64 size = 0;
    QDateTime written;

    /// `path` is a QString or a std::filesystem::path.
    static FileStamp of(const auto& path) {
        const QFileInfo file{path};
        return {file.size(), file.lastModified().toUTC()};
    }

    /// For another run of the editor to compare.
    [[nodiscard]] QString text() const { return QString::number(size) + ' ' + written.toString(Qt::ISODateWithMs); }
    bool operator==(const FileStamp&) const = default;
};

} // namespace sightline
