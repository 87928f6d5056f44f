#include "app/workspaces/grid/grid_files.h"

#include "app/document/exports.h"
#include "core/formats/grids/grid_export.h"
#include "core/io/files.h"
#include "core/model/problems.h"
#include "widgets/common/text.h"

#include <QFileDialog>
#include <QImageReader>

namespace sightline {

QList<QAction*> GridFiles::addCommands(CommandList& commands) {
    QAction* pictures = commands.addMenu({tr("Background picture"), "picture"}, [&] {
        commands.add({tr("Paint over a picture…")}, [this] { choosePicture(); });
        m_remove = commands.add({tr("Remove the picture")}, [this] { setPicture(tr("Remove the picture"), {}); });
    });
    QAction* exports = commands.addMenu({tr("Export the grid"), "export"}, [&] {
        for (std::size_t index = 0; const GridFormat& format : gridFormats())
            commands.add({tr("Export the grid as %1…").arg(qt(format.name)), {}, {}, qt(format.loses)},
                         [this, chosen = index++] { exportAs(chosen); });
    });
    return {pictures, exports};
}

void GridFiles::follow(const std::string& gridName) {
    m_gridName = gridName;
    const Document& document = m_open.document();
    const QFileInfo file{document.pictures.findOrDefault(document.grids.findOrDefault(gridName).picture)};
    const std::pair wanted{file.filePath(), FileStamp::of(file.filePath())};
    m_remove->setEnabled(!wanted.first.isEmpty());
    if (std::exchange(m_read, wanted) == wanted)
        return;
    QImageReader reader{wanted.first};
    m_picture = wanted.first.isEmpty() ? QImage{} : reader.read().convertedTo(QImage::Format_ARGB32_Premultiplied);
    m_fault = m_picture.isNull() && !wanted.first.isEmpty()
                  ? tr("The picture %1 cannot be shown: %2").arg(file.fileName(), reader.errorString())
                  : QString{};
}

void GridFiles::choosePicture() {
    if (m_gridName.empty())
        return m_open.refuse(tr("First add a grid."));
    const QString path =
        QFileDialog::getOpenFileName(&m_view, tr("Paint over a picture"), {},
                                     tr("Pictures (*.%1)").arg(QImageReader::supportedImageFormats().join(" *.")));
    if (path.isEmpty())
        return;
    if (QImageReader reader{path}; !reader.canRead())
        return m_open.refuse(tr("Could not read %1: %2").arg(QDir::toNativeSeparators(path), reader.errorString()));
    setPicture(tr("Paint over a picture"), QFileInfo{path}.filesystemCanonicalFilePath());
}

void GridFiles::setPicture(const QString& label, const std::filesystem::path& file) {
    Document document = m_open.document();
    // Any free name will do, since the open document turns it into the path from its own folder.
    const std::string name = file.empty() ? "" : "../" + displayName(file);
    document.grids.edit(m_gridName).picture = name;
    document.pictures.edit(name) = file;
    m_open.apply(label, std::move(document));
}

void GridFiles::exportAs(std::size_t format) {
    if (m_gridName.empty())
        return m_open.refuse(tr("First add a grid."));
    if (const auto problem = problemStopping(m_open.document(), {"grids", m_gridName}))
        return m_open.refuse(tr("Nothing was exported: %1").arg(sentenceOf(problem->cause)));
    const GridFormat& chosen = gridFormats()[format];
    const QString path = askWhereToExport(m_view, qt(m_gridName), qt(chosen.ending));
    if (path.isEmpty())
        return;
    if (const auto written = chosen.write(m_open.document().grids.at(m_gridName), path.toStdU16String()); !written)
        m_open.refuse(tr("Could not export %1").arg(qt(written.error().message())));
}

} // namespace sightline
