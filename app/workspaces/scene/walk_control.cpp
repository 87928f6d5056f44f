#include "app/workspaces/scene/walk_control.h"

#include "app/document/library.h"
#include "app/workspaces/scene/scene_pane.h"
#include "core/analysis/levels/cutaway/visibility.h"
#include "core/edit/extrusion.h"
#include "core/edit/thing_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QPushButton>

namespace sightline {
namespace {

QComboBox* barChoice(const QString& name) {
    auto* list = new NoWheelComboBox{name};
    list->setMinimumContentsLength(8);
    list->setToolTip(name);
    return list;
}

/// Lists a table under the captions that `captionOf` gives. A list that has not changed is left alone, since it may be
/// open.
template <class T>
void offerEntries(QComboBox& list, const Named<T>& table, const std::string& current, const auto& captionOf) {
    QStringList names;
    QStringList captions;
    for (const auto& entry : table) {
        names << qt(entry.name);
        captions << captionOf(entry.name);
    }
    if (const QVariant all = names + captions; list.property("entries") != all) {
        list.setProperty("entries", all);
        list.clear();
        for (qsizetype index = 0; index < names.size(); ++index)
            list.addItem(captions[index], names[index]);
    }
    list.setCurrentIndex(static_cast<int>(names.indexOf(qt(current))));
    list.setEnabled(!names.empty());
}

/// The top of the selected object, where the selected actor stands, the floor of the storey in view, where the first
/// actor stands, or the lowest floor.
double storeyHeightOf(const SceneFrame& frame) {
    const std::vector<std::size_t> objects = frame.selectedObjects();
    if (const Solid* solid = objects.size() == 1 ? frame.world->solid(objects.front()) : nullptr)
        return snapped(solid->bounds().high.y, 1e-6);
    const Named<Actor>& actors = frame.scene().actors;
    const Actor* selected = actors.find(frame.onlySelected("actors"));
    if (selected || frame.storey != Storey{})
        return selected ? selected->position.y : frame.storey.floor;
    if (!actors.empty())
        return actors[0].value.position.y;
    return frame.visibility && !frame.visibility->cutaway().storeys.empty()
               ? frame.visibility->cutaway().storeys.front().floor
               : 0;
}

QPushButton* barButton(QAction* command, const QString& caption) {
    auto* button = new QPushButton{caption};
    button->setToolTip(command->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, command, &QAction::trigger);
    QObject::connect(command, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

WalkControl::WalkControl(OpenDocument& document, ScenePlayback& player, ScenePane& pane, CommandList& commands)
    : m_open(document), m_player(player), m_baker(document, player), m_bar(floatingBar()),
      m_grids(barChoice(tr("Grid to paint"))), m_terrains(barChoice(tr("Terrain to paint with"))),
      m_characters(barChoice(tr("Character to bake for"))), m_height(new NumberBox{tr("Wall height"), 1, "m"}) {
    commands.addMenu({tr("Walk grid"), "grid"}, [&] {
        m_brush = pane.addTool({tr("Paint the walk grid"), "grid", {Qt::Key_Y}, tr("Drag to paint the grid's cells")},
                               walkBrush(m_choice));

        m_bakeNew =
            commands.add({tr("Bake a new grid"),
                          {},
                          {},
                          tr("Over the whole scene: on the selected object, the storey in view, or an actor's floor.")},
                         [this] { m_baker.bakeNew(storeyHeightOf(m_player.frame()), m_character); });
        m_bake = commands.add({tr("Bake the grid"), {}, {}, tr("Block the cells where the character cannot stand.")},
                              [this] { m_baker.bakeAgain(m_choice.grid, m_character); });
        m_extrude = commands.add({tr("Extrude the grid"), {}, {}, tr("Stand walls on the blocked cells.")},
                                 [this] { extrude(); });
    });
    fillBar();
    connect(&m_baker, &GridBaker::baked, this, [this](const std::string& grid) {
        m_choice.grid = grid;
        m_brush->trigger();
    });
}

void WalkControl::reflect(const SceneFrame& frame) {
    const Document& document = frame.document;
    const std::vector<std::string>& storeys = frame.scene().grids;
    if (std::ranges::count(storeys, m_choice.grid) == 0)
        m_choice.grid = storeys.empty() ? "" : storeys.front();
    const Grid* grid = document.grids.find(m_choice.grid);
    const Named<Terrain> terrains = grid ? grid->terrains() : Named<Terrain>{};
    if (!terrains.find(std::string{m_choice.symbol}))
        m_choice.symbol = wallSymbol;
    if (!document.characters.find(m_character))
        m_character = document.characters.empty() ? "" : document.characters[0].name;
    m_bake->setEnabled(grid != nullptr);
    m_extrude->setEnabled(grid != nullptr);
    m_bakeNew->setEnabled(!frame.sceneName.empty());
    m_bar->setVisible(m_brush->isChecked());

    offerEntries(*m_grids, document.grids, m_choice.grid, [&](const std::string& name) {
        return std::ranges::count(storeys, name) > 0 ? qt(name) : tr("Add %1 to this scene").arg(qt(name));
    });
    offerEntries(*m_terrains, terrains, std::string{m_choice.symbol},
                 [&](const std::string& symbol) { return qt(grid->terrainName(symbol)); });
    m_characters->setPlaceholderText(tr("the default"));
    offerEntries(*m_characters, document.characters, m_character, qt);
}

void WalkControl::fillBar() {
    for (QWidget* part : std::initializer_list<QWidget*>{m_grids, m_terrains, barButton(m_bakeNew, tr("New")),
                                                         barButton(m_bake, tr("Bake for")), m_characters,
                                                         barButton(m_extrude, tr("Extrude to")), m_height})
        m_bar->layout()->addWidget(part);
    m_bar->setAccessibleName(tr("Walk grid"));
    m_bar->hide();
    m_grids->setPlaceholderText(tr("No grid"));
    m_terrains->setPlaceholderText(tr("Terrain"));
    m_height->setFixedWidth(72);
    m_height->setNumber(m_wallHeight);

    const auto whenChosen = [this](QComboBox* list, const auto& take) {
        connect(list, &QComboBox::activated, this,
                [list, take] { take(list->currentData().toString().toStdString()); });
    };
    whenChosen(m_grids, [this](const std::string& name) { chooseGrid(name); });
    whenChosen(m_terrains, [this](const std::string& symbol) { m_choice.symbol = symbol.front(); });
    whenChosen(m_characters, [this](const std::string& name) { m_character = name; });
    connect(m_height, &NumberBox::misread, &m_open, &OpenDocument::refuse);
    connect(m_height, &NumberBox::entered, this, [this](int /*part*/, double metres) {
        m_height->setNumber(m_wallHeight = std::clamp(metres, 0.01, 1000.0));
    });
}

void WalkControl::chooseGrid(const std::string& name) {
    m_choice.grid = name;
    m_open.apply(tr("Add a grid to the scene"), withGridInScene(m_open.document(), m_player.sceneName(), name));
    reflect(m_player.frame());
}

void WalkControl::extrude() {
    finishTyping();
    const Path wall{"scenes", stockScene, "objects", "wall"};
    const std::string& material = library().scenes.at(stockScene).objects.at(wall.name()).material;
    const auto extruded = withGridExtruded(withNeedsOf(m_open.document(), library(), wall, library()),
                                           m_player.sceneName(), m_choice.grid, m_wallHeight, material);
    if (!extruded)
        m_open.refuse(qt(extruded.error().message()));
    else if (extruded->things.empty())
        m_open.refuse(tr("%1 has no blocked cell to stand a wall on.").arg(qt(m_choice.grid)));
    else
        m_open.apply(tr("Extrude"), extruded->document);
}

} // namespace sightline
