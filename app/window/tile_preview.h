#pragma once

#include "core/io/import/maps/tile_source.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline {

class GridThumbnail;
class OpenDocument;

/// A map's layers and tiles, with a choice of terrain for each, beside the grid that would come of them.
/// Nothing changes until Import is pressed.
class TilePreview : public QFrame {
    Q_OBJECT

public:
    explicit TilePreview(OpenDocument& document);

    void begin(TileSource source, const QString& fileName);

signals:
    void imported(const sightline::Path& firstGrid);

private:
    /// A layer, or one tile.
    struct Row {
        QTreeWidgetItem* item;
        std::vector<std::size_t> tiles;
    };

    void listTiles();
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& label, std::vector<std::size_t> tiles);
    void offerTerrains(const Row& row);
    void review();
    void accept();
    [[nodiscard]] QString terrainText(const std::string& terrain) const;

    OpenDocument& m_open;
    TileSource m_source;
    QString m_fileName;
    std::vector<Row> m_rows;
    QLabel* m_title;
    QTreeWidget* m_tree;
    QComboBox* m_map;
    GridThumbnail* m_thumbnail;
    QLabel* m_outcome;
    QPushButton* m_import;
};

} // namespace sightline
