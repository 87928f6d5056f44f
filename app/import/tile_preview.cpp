#include "app/import/tile_preview.h"

#include "app/document/library.h"
#include "app/document/open_document.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/text.h"
#include "widgets/grid/grid_thumbnail.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QShortcut>
#include <QTreeWidget>

namespace sightline {
namespace {

enum TileColumn { NameColumn, CellsColumn, TerrainColumn };

QIcon swatchOf(const std::string& color) {
    QPixmap swatch{12, 12};
    swatch.fill(QColor{qt(color)});
    return color.empty() ? QIcon{} : QIcon{swatch};
}

} // namespace

TilePreview::TilePreview(OpenDocument& document)
    : ImportPreview(document, tr("Map preview")), m_open(document), m_tree(new QTreeWidget),
      m_map(new NoWheelComboBox{tr("Map to show")}), m_thumbnail(new GridThumbnail) {
    m_tree->setAccessibleName(tr("Layers and tiles"));
    m_tree->setHeaderLabels({tr("layer or tile"), tr("cells"), tr("becomes")});
    m_tree->headerItem()->setTextAlignment(CellsColumn, Qt::AlignRight);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_tree->setColumnWidth(CellsColumn, 76);
    m_tree->setColumnWidth(TerrainColumn, 150);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);

    QVBoxLayout* result = column(nullptr, {}, 8, {m_map, {m_thumbnail, 1}});
    layOut(row(nullptr, {}, 14, {{m_tree, 1}, {result, 1}}));

    const auto offer = [this](const QTreeWidgetItem* item) {
        offerTerrains(*std::ranges::find(m_rows, item, &Row::item));
    };
    connect(m_tree, &QTreeWidget::itemClicked, this, [this, offer](QTreeWidgetItem* item, int section) {
        if (section == NameColumn && item->childCount() > 0)
            m_tree->expandItem(item);
        else
            offer(item);
    });
    connect(new QShortcut{Qt::Key_Return, m_tree, nullptr, nullptr, Qt::WidgetShortcut}, &QShortcut::activated, this,
            [this, offer] {
                if (m_tree->currentItem())
                    offer(m_tree->currentItem());
            });
    connect(m_map, &QComboBox::activated, this, &TilePreview::review);
}

void TilePreview::begin(TileSource source, const QString& fileName) {
    m_source = std::move(source);
    m_fileName = fileName;
    m_map->clear();
    for (const TileSource::Map& map : m_source.maps)
        m_map->addItem(tr("%1: %2 × %3 cells").arg(qt(map.name).simplified()).arg(map.size.x).arg(map.size.y));
    listTiles();
    review();
    present(tr("Import %1: say what each layer or tile becomes").arg(fileName));
}

void TilePreview::listTiles() {
    constexpr std::size_t mostRowsOpen = 16;
    m_tree->clear();
    m_rows.clear();
    const std::vector<TileSource::Tile>& tiles = m_source.tiles;
    std::map<std::string, std::vector<std::size_t>> layers;
    for (std::size_t tile = 1; tile < tiles.size(); ++tile)
        layers[tiles[tile].layer].push_back(tile);
    const std::vector<std::string> names = m_source.layerNames();
    for (const std::string& name : names | std::views::reverse) { // The one that covers the others first.
        std::vector<std::size_t>& members = layers[name];
        std::ranges::sort(members, {}, [&](std::size_t tile) { return tiles[tile].id; });
        QTreeWidgetItem* layer = addRow(m_tree->invisibleRootItem(), qt(name), members);
        for (const std::size_t index : members) {
            const TileSource::Tile& tile = tiles[index];
            const QString label =
                qt(tile.kind.empty() || tile.kind == tile.name ? tile.name : tile.name + "  " + tile.kind);
            addRow(layer, label, {index})->setIcon(NameColumn, swatchOf(tile.color));
        }
        layer->setExpanded(tiles.size() + names.size() <= mostRowsOpen);
    }
    addRow(m_tree->invisibleRootItem(), tr("empty cells"), {0});
}

QTreeWidgetItem* TilePreview::addRow(QTreeWidgetItem* parent, const QString& label, std::vector<std::size_t> tiles) {
    std::size_t cells = 0;
    for (const std::size_t tile : tiles)
        cells += m_source.tiles[tile].count;
    auto* item = new QTreeWidgetItem{parent, {label.simplified(), QString::number(cells)}};
    item->setTextAlignment(CellsColumn, Qt::AlignRight | Qt::AlignVCenter);
    item->setForeground(CellsColumn, theme().dim);
    item->setForeground(TerrainColumn, theme().selection);
    item->setIcon(TerrainColumn, themedIcon("drop-down", Tone::Dim));
    item->setSizeHint(NameColumn, {0, 26});
    m_rows.push_back({item, std::move(tiles)});
    return item;
}

void TilePreview::offerTerrains(const Row& row) {
    constexpr qsizetype mostShared = 24;
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, const std::function<std::string(const TileSource::Tile&)>& terrainOf) {
        menu->addAction(plainCaption(text), this, [this, terrainOf, tiles = row.tiles] {
            for (const std::size_t tile : tiles)
                m_source.tiles[tile].terrain = terrainOf(m_source.tiles[tile]);
            review();
        });
    };
    const auto ownName = [](const TileSource::Tile& tile) {
        return !tile.kind.empty() ? tile.kind : tile.layer.empty() ? tile.name : tile.layer + " " + tile.name;
    };
    const TileSource::Tile& first = m_source.tiles[row.tiles.front()];
    const bool isLayer = row.item->childCount() > 0;
    std::vector<std::string> terrains{{floorSymbol}, {wallSymbol}, isLayer ? first.layer : ownName(first)};
    for (const TileSource::Tile& tile : m_source.tiles)
        terrains.push_back(tile.terrain);
    QStringList offered;
    for (const std::string& terrain : terrains)
        if (!terrain.empty() && offered.size() < mostShared && !offered.contains(terrainText(terrain)))
            add(offered.emplace_back(terrainText(terrain)), [terrain](const TileSource::Tile&) { return terrain; });
    menu->addSeparator();
    if (row.tiles.size() > 1)
        add(tr("a terrain for each tile"), ownName);
    if (!first.layer.empty())
        add(tr("leave out, so that what is under it shows"), [](const TileSource::Tile&) { return std::string{}; });
    const QRect box = m_tree->visualItemRect(row.item);
    menu->popup(m_tree->viewport()->mapToGlobal(QPoint{m_tree->columnViewportPosition(TerrainColumn), box.bottom()}));
}

void TilePreview::review() {
    for (const auto& [item, tiles] : m_rows) {
        const std::string& terrain = m_source.tiles[tiles.front()].terrain;
        const bool isOne =
            std::ranges::all_of(tiles, [&](std::size_t tile) { return m_source.tiles[tile].terrain == terrain; });
        item->setText(TerrainColumn, isOne ? terrainText(terrain) : tr("by tile"));
    }
    const auto grid = m_source.gridOf(m_source.maps[static_cast<std::size_t>(m_map->currentIndex())]);
    m_thumbnail->setGrid(grid ? *grid : Grid{});
    if (!grid)
        return showRefusal(grid.error());
    showOutcome(tr("Adds %1. A new terrain costs 1 until you change it in the inspector.")
                    .arg(qt(counted(m_source.maps.size(), "grid"))),
                m_source.warnings);
}

void TilePreview::accept() {
    const auto added = withGrids(m_open.document(), m_source);
    if (!added)
        return m_open.refuse(tr("Could not import %1").arg(qt(added.error().in(m_fileName.toStdString()).message())));
    hide();
    m_open.apply(tr("Import %1").arg(m_fileName), withRoutesToWatch(*added));
    m_source = {};
    emit imported(added->things.front());
}

QString TilePreview::terrainText(const std::string& terrain) const {
    return terrain.empty() ? tr("left out") : qt(m_source.maps.front().settings.terrainName(terrain)).simplified();
}

} // namespace sightline
