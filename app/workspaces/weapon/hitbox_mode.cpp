#include "app/commands/tool_set.h"
#include "app/workspaces/weapon/weapon_mode.h"
#include "core/analysis/explain/explain_weapon.h"
#include "core/combat/damage.h"
#include "core/edit/weapon_edits.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_view.h"
#include "widgets/scene/tools/tools.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

/// Shows a character's hitboxes as the objects of a scene, so that a scene's view and gizmos can edit them.
class HitboxEditSink final : public EditSink {
public:
    /// `owner` must outlive it.
    explicit HitboxEditSink(EditSink& owner) : m_owner(owner) {}

    /// Reads the owner's document and selection again.
    void follow(const std::string& name) {
        m_character = name;
        m_document = {};
        Scene& scene = m_document.scenes.edit(name);
        for (const auto& [partName, part] : character().hitboxes()) {
            m_document.materials.edit(partName).color =
                blended(partColor(part), theme().wall, 0.35).name().toStdString();
            scene.objects.push_back({partName, {static_cast<const Form&>(part), partName}});
        }
        m_selection.clear();
        for (const Path& thing : m_owner.selection()) {
            // A character with no parts is its own capsule.
            if (thing.startsWith(parts()))
                m_selection.push_back(thing.moved(parts(), objects()));
            else if (thing == parts().parent() && character().parts.empty())
                m_selection.push_back(objects() / scene.objects[0].name);
        }
    }

    /// Of the one scene of its document.
    [[nodiscard]] const std::string& sceneName() const { return m_character; }

    [[nodiscard]] const Document& document() const override { return m_document; }
    [[nodiscard]] const Selection& selection() const override { return m_selection; }
    void apply(const QString& label, Edit edit) override { m_owner.apply(label, ownersForm(edit)); }
    void select(Selection selection) override { m_owner.select(ownersForm(selection)); }
    void reveal(const Path& field) override { m_owner.reveal(field.moved(objects(), parts())); }
    void refuse(const QString& reason) override { m_owner.refuse(reason); }
    void beginDrag(const QString& label) override { m_owner.beginDrag(label); }
    void dragTo(Edit edit) override { m_owner.dragTo(ownersForm(edit)); }
    void endDrag() override { m_owner.endDrag(); }
    [[nodiscard]] bool isDragging() const override { return m_owner.isDragging(); }

private:
    [[nodiscard]] Edit ownersForm(const Edit& edit) const {
        Named<BodyPart> edited = character().hitboxes();
        for (const auto& [name, object] : edit.document.scenes.at(m_character).objects)
            static_cast<Form&>(edited.edit(name)) = static_cast<const Form&>(object);
        Document document = m_owner.document();
        if (edited == character().hitboxes())
            return document;
        document.characters.edit(m_character).parts = std::move(edited);
        Selection selection = edit.selection.value_or(m_selection);
        for (Path& thing : selection)
            thing = thing.moved(objects(), parts());
        return {std::move(document), std::move(selection)};
    }

    [[nodiscard]] Selection ownersForm(Selection selection) const {
        for (Path& thing : selection)
            thing = character().parts.empty() ? parts().parent() : thing.moved(objects(), parts());
        return selection;
    }

    [[nodiscard]] const Character& character() const {
        return m_owner.document().characters.findOrDefault(m_character);
    }
    [[nodiscard]] Path objects() const { return {"scenes", m_character, "objects"}; }
    [[nodiscard]] Path parts() const { return {"characters", m_character, "parts"}; }

    EditSink& m_owner;
    std::string m_character;
    Document m_document;
    Selection m_selection;
};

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
        if (frame.selectedObjects().empty()) // They would lie on the selected one's gizmo.
            list.labels.push_back({part.position, qt(name).left(24) + "  × " + numberText(part.multiplier),
                                   theme().text, frame.pathOf("objects", name)});
    return list;
}

/// The target's hitboxes in 3D, with what the weapon does to each.
class HitboxMode final : public WeaponMode {
public:
    HitboxMode(WeaponSetup& shared, CommandList& commands)
        : WeaponMode(shared), m_parts(shared.open()), m_gizmos(commands, [this] { redraw(); }),
          m_scene(new SceneView{m_parts}), m_table(new ResultTable{tr("Parts")}) {
        m_scene->setAccessibleName(tr("Hitboxes"));
        m_scene->lookFrom({150, -12}, false);
        setView(m_scene);
        addPage(tr("Parts"), m_table);
        addGizmos(commands);
        addLine();
        addPartCommands(commands);
        addLine();
        addRangeSlider();
        m_table->setColumns({{tr("part"), 0, Qt::AlignLeft},
                             {tr("multiplier")},
                             {tr("damage a shot")},
                             {tr("shots to kill")},
                             {tr("time to kill")}});
        m_table->setEmptyText(tr("What a weapon does to each part is listed here."));
        connect(m_table, &ResultTable::chosen, this, [this](std::size_t row) {
            m_parts.select({Path{"scenes", m_parts.sceneName(), "objects",
                                 setup().analysis()->target().value.hitboxes()[row].name}});
        });
    }

    void refresh() override { m_parts.follow(setup().targetName()); }

    void draw() override {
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

    [[nodiscard]] PanelContents contents() const override {
        return {.why = setup().analysis() ? explainKill(*setup().analysis(), selectedPart()) : Explanation{},
                .whyPrompt = tr("Add a weapon to see what it does to each part."),
                .hint = m_gizmos.hint() + tr("  ·  Middle button: orbit  ·  Ctrl: snap  ·  Esc: cancel")};
    }

    [[nodiscard]] bool isAboutTarget() const override { return true; }

private:
    void addGizmos(CommandList& commands) {
        const auto add = [this](const CommandSpec& command, const QString& caption, SceneTool tool) {
            QAction* action = m_gizmos.add(command, std::make_unique<SceneTool>(std::move(tool)));
            action->setIconText(caption);
            addTool(action);
        };
        add({tr("Move a part"), "move", {Qt::Key_W}, tr("Click a part, and drag an arrow to move it")}, tr("Move"),
            moveTool());
        add({tr("Rotate a part"), "rotate", {Qt::Key_E}, tr("Click a part, and drag a ring to turn it")}, tr("Rotate"),
            rotateTool());
        add({tr("Scale a part"), "scale", {Qt::Key_R}, tr("Click a part, and drag a square to move one face")},
            tr("Scale"), resizeTool());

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

    void addPartCommands(CommandList& commands) {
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
            for (const auto& [command, shape] :
                 {std::pair{CommandSpec{tr("Add a box part"), "place-crate"}, Shape::Box},
                  {{tr("Add a sphere part"), "place-sphere"}, Shape::Sphere},
                  {{tr("Add a capsule part"), "place-capsule"}, Shape::Capsule}})
                add(command, [kind = shape](const Document& document, const std::string& character) {
                    return withPart(document, character, kind);
                });
        }));
        addTool(add({tr("Human parts"),
                     "place-soldier",
                     {},
                     tr("A head, a body, arms and legs, in place of the parts that there are.")},
                    withHumanParts));
    }

    void listParts() {
        const auto analysis = setup().analysis();
        const Character target = analysis ? analysis->target().value : Character{};
        const Named<BodyPart> parts = target.hitboxes();
        m_table->setRows(analysis ? parts.size() : 0, [analysis, target, parts](std::size_t row, std::size_t column) {
            const Weapon& weapon = analysis->fitted().weapon;
            const Kill kill =
                killAt(weapon, analysis->setup.document.explosives, target, parts[row], analysis->setup.range);
            return ResultCell{
                std::array{qt(parts[row].name), "× " + numberText(partMultiplier(weapon, parts, parts[row])),
                           numberText(kill.damage, 1), kill.shots ? numberText(*kill.shots, 0) : QString{},
                           kill.time ? QString::number(*kill.time, 'f', 2) + " s" : tr("never")}
                    .at(column)};
        });
        m_table->setMarkedRow(analysis ? parts.indexOf(selectedPart()) : std::nullopt);
    }

    [[nodiscard]] std::string selectedPart() const {
        return m_parts.selection().empty() ? "" : m_parts.selection().front().name();
    }

    HitboxEditSink m_parts;
    ToolSet<SceneTool> m_gizmos;
    std::shared_ptr<const World> m_world;
    SceneView* m_scene;
    ResultTable* m_table;
};

} // namespace

std::unique_ptr<WeaponMode> makeHitboxMode(WeaponSetup& setup, CommandList& commands) {
    return std::make_unique<HitboxMode>(setup, commands);
}

} // namespace sightline
