#include "app/workspaces/weapon/hitbox_mode.h"

#include "core/analysis/explain/explain_weapon.h"
#include "core/combat/damage.h"
#include "core/edit/weapon_edits.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_view.h"
#include "widgets/scene/tools/tools.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// The ground, the capsule that walks, the way that it looks, and each part's name.
DrawList guidesFor(const Character& character, const SceneFrame& frame) {
    const Vec3 eyes = worldUp * character.eyeHeight;
    DrawList list;
    list.bodies.push_back({{.center = {0, -0.02, 0}, .half = {1, 0.02, 1}}, theme().floor, true});
    if (const auto capsule = Solid::from(character.capsule()); capsule && !character.parts.empty())
        list.addOutline(*capsule, {faded(theme().dim, 0.5), 1, true});
    list.lines.push_back({eyes, eyes + Vec3{0, 0, -0.9}, {theme().sight, 1.6F}});
    list.marks.push_back({eyes + Vec3{0, 0, -0.9}, DrawList::Mark::Sign::Dot, theme().sight});
    for (const auto& [name, part] : character.hitboxes())
        if (!frame.isSelected("objects", name))
            list.labels.push_back({part.position, qt(name).left(24) + "  × " + numberText(part.multiplier),
                                   theme().text, frame.pathOf("objects", name)});
    return list;
}

} // namespace

HitboxMode::HitboxMode(WeaponSetup& shared, CommandList& commands)
    : WeaponMode(shared, commands), m_parts(shared.open()), m_gizmos(commands, [this] { redraw(); }),
      m_scene(new SceneView{m_parts}), m_table(new ResultTable{tr("Parts")}) {
    m_scene->setAccessibleName(tr("Hitboxes"));
    m_scene->lookFrom({150, -12}, false);
    setView(m_scene);
    addCommands([this](CommandList& list) {
        addGizmos(list);
        addLine();
        addPartCommands(list);
    });
    addLine();
    addRangeSlider();
    m_table->setColumns({{tr("part"), 0, Qt::AlignLeft},
                         {tr("multiplier")},
                         {tr("damage a shot")},
                         {tr("shots to kill")},
                         {tr("time to kill")}});
    m_table->setEmptyText(tr("What a weapon does to each part is listed here."));
    connect(m_table, &ResultTable::chosen, this, [this](std::size_t row) {
        m_parts.select(
            {Path{"scenes", m_parts.sceneName(), "objects", setup().analysis()->target().value.hitboxes()[row].name}});
    });
}

void HitboxMode::refresh() {
    m_parts.follow(setup().targetName());
}

void HitboxMode::draw() {
    SceneFrame frame{.document = m_parts.document(),
                     .sceneName = m_parts.sceneName(),
                     .selection = m_parts.selection(),
                     .isDragging = m_parts.isDragging()};
    m_world = World::reusing(m_world, frame.scene().objects, {});
    frame.setWorld(m_world);
    m_scene->setTool(*m_gizmos.inHand(), {false, 0.05});
    m_scene->setAnnotations(guidesFor(setup().target(), frame));
    m_scene->setFrame(std::move(frame));
    listParts();
}

PanelContents HitboxMode::contents() const {
    return {.why = setup().analysis() ? explainKill(*setup().analysis(), selectedPart()) : Explanation{},
            .whyPrompt = tr("Add a weapon to see what it does to each part."),
            .hint = m_gizmos.hint() + tr("  ·  Middle button: orbit  ·  Ctrl: snap  ·  Esc: cancel")};
}

std::vector<Page> HitboxMode::pages() const {
    return {{tr("Parts"), m_table}};
}

void HitboxMode::addGizmos(CommandList& commands) {
    const auto add = [this](const CommandSpec& command, const QString& caption, SceneTool tool) {
        QAction* action = m_gizmos.add(command, std::make_unique<SceneTool>(std::move(tool)));
        action->setIconText(caption);
        addTool(action);
    };
    add({tr("Move a part"), "move", {Qt::Key_W}, tr("Click a part, and drag an arrow to move it")}, tr("Move"),
        moveTool());
    add({tr("Rotate a part"), "rotate", {Qt::Key_E}, tr("Click a part, and drag a ring to turn it")}, tr("Rotate"),
        rotateTool());
    add({tr("Scale a part"), "scale", {Qt::Key_R}, tr("Click a part, and drag a square to move one face")}, tr("Scale"),
        resizeTool());

    QAction* looks = commands.addMenu({tr("Look at the parts from"), "camera"}, [&] {
        for (const auto& [name, look] : {std::pair{tr("Parts from an angle"), Vec2{150, -12}},
                                         {tr("Parts from the front"), {180, 0}},
                                         {tr("Parts from the side"), {-90, 0}}})
            commands.add({name}, [this, toward = look] { m_scene->lookFrom(toward, toward.y == 0); });
    });
    QAction* frame = commands.add({tr("Frame the parts"), "frame", {Qt::Key_F}},
                                  [this] { m_scene->zoomTo(cornersToFrame(m_scene->frame(), false)); });
    for (QAction* command : asIcons({looks, frame}))
        addTool(command);
}

void HitboxMode::addPartCommands(CommandList& commands) {
    const auto add = [&](const CommandSpec& command,
                         std::function<AddedThings(const Document&, const std::string&)> create) {
        return commands.add(command, [this, label = command.name, create = std::move(create)] {
            if (setup().targetName().empty())
                return;
            auto [document, things] = create(setup().document(), setup().targetName());
            setup().open().apply(label, {std::move(document), std::move(things)});
        });
    };
    addTool(commands.addMenu({tr("Add a part"), "add"}, [&] {
        for (const auto& [command, shape] : {std::pair{CommandSpec{tr("Add a box part"), "place-crate"}, Shape::Box},
                                             {{tr("Add a sphere part"), "place-sphere"}, Shape::Sphere},
                                             {{tr("Add a capsule part"), "place-capsule"}, Shape::Capsule}})
            add(command, [kind = shape](const Document& document, const std::string& character) {
                return withPart(document, character, kind);
            });
    }));
    addTool(add({tr("Human parts"),
                 "place-soldier",
                 {},
                 tr("A head, a body and two legs, in place of the parts that there are.")},
                withHumanParts));
}

void HitboxMode::listParts() {
    const auto analysis = setup().analysis();
    const Character target = analysis ? analysis->target().value : Character{};
    const Named<BodyPart> parts = target.hitboxes();
    m_table->setRows(analysis ? parts.size() : 0, [analysis, target, parts](std::size_t row, std::size_t column) {
        const Weapon& weapon = analysis->fitted().weapon;
        const Kill kill = killAt(weapon, target, parts[row], analysis->setup.range);
        return ResultCell{std::array{qt(parts[row].name), "× " + numberText(partMultiplier(weapon, parts[row])),
                                     numberText(kill.damage, 1), kill.shots ? numberText(*kill.shots, 0) : QString{},
                                     kill.time ? QString::number(*kill.time, 'f', 2) + " s" : tr("never")}
                              .at(column)};
    });
    m_table->setMarkedRow(analysis ? parts.indexOf(selectedPart()) : std::nullopt);
}

std::string HitboxMode::selectedPart() const {
    return m_parts.selection().empty() ? "" : m_parts.selection().front().name();
}

} // namespace sightline
