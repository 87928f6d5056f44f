#pragma once

#include "app/commands/command_list.h"
#include "app/document/file_stamp.h"
#include "app/document/open_document.h"

#include <QImage>

namespace sightline {

/// The files that go with the grid in view: the picture under it, and its exports.
class GridFiles : public QObject {
    Q_OBJECT
public:
    /// Its questions are put over `view`.
    GridFiles(OpenDocument& document, QWidget& view) : m_open(document), m_view(view) {}

    /// Gives the two menus.
    QList<QAction*> addCommands(CommandList& commands);
    /// Reads the grid's picture, if that is another or has changed.
    void follow(const std::string& gridName);
    /// Null if the grid has none, or it cannot be read.
    [[nodiscard]] const QImage& picture() const { return m_picture; }
    /// Why it cannot be read.
    [[nodiscard]] const QString& fault() const { return m_fault; }

private:
    void choosePicture();
    void setPicture(const QString& label, const std::filesystem::path& file);
    void exportAs(std::size_t format);

    OpenDocument& m_open;
    QWidget& m_view;
    std::string m_gridName;
    std::pair<QString, FileStamp> m_read;
    QImage m_picture;
    QString m_fault;
    QAction* m_remove = nullptr;
};

} // namespace sightline
