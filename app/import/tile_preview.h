#pragma once

#include "app/import/import_preview.h"
#include "core/formats/grids/tile_source.h"

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline {

class GridThumbnail;

/// A map's layers and tiles, with a choice of terrain for each, beside the grid that would come of them.
class TilePreview : public ImportPreview {
    Q_OBJECT

public:
    explicit TilePreview(OpenDocument& document);

    void begin(TileSource source, const QString& fileName);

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
    void accept() override;
    [[nodiscard]] QString terrainText(const std::string& terrain) const;

    OpenDocument& m_open;
    TileSource m_source;
    QString m_fileName;
    std::vector<Row> m_rows;
    QTreeWidget* m_tree;
    QComboBox* m_map;
    GridThumbnail* m_thumbnail;
};

} // namespace sightline
