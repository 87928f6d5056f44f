#include "app/workspaces/weapon/weapon_workspace.h"

#include "app/document/library.h"
#include "core/edit/weapon_edits.h"
#include "core/model/attachments.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedWidget>
#include <QToolBar>

namespace sightline {

WeaponWorkspace::WeaponWorkspace(OpenDocument& document)
    : Workspace(document, tr("Weapon")), m_setup(document), m_views(new QStackedWidget),
      m_modeChoices(new QActionGroup{this}) {
    addMode({tr("Tune"), {}, {Qt::ALT | Qt::Key_1}, tr("Recoil, spread, damage and time to kill.")}, makeTuneMode);
    addMode({tr("Arsenal"), {}, {Qt::ALT | Qt::Key_2}, tr("All weapons in one table.")}, makeArsenalMode);
    addMode({tr("Trajectory"), {}, {Qt::ALT | Qt::Key_3}, tr("A shot from the side.")}, makeTrajectoryMode);
    addMode({tr("Hitboxes"), {}, {Qt::ALT | Qt::Key_4}, tr("The target's parts in 3D.")}, makeHitboxMode);
    addMode({tr("Firing range"), {}, {Qt::ALT | Qt::Key_5}, tr("Take the weapon in hand.")}, makeRangeMode);
    addMode({tr("Duels"), {}, {Qt::ALT | Qt::Key_6}, tr("Who wins when two weapons meet.")}, makeDuelMode);
    setContent(m_views);
    addGroup(*toolBar(), m_modeChoices->actions());
    commandList().addSeparator();
    addCreators();
    addAttachmentMenu();
    toolBar()->addSeparator();
    for (const auto& each : m_modes)
        addTools(*toolBar(), each.mode->tools());
    use(0);

    connect(&m_setup, &WeaponSetup::setupChanged, this, &WeaponWorkspace::update);
    connect(&m_setup, &WeaponSetup::resultsChanged, this, &WeaponWorkspace::redraw);
}

bool WeaponWorkspace::shows(const Path& thing) const {
    return isIn(thing, ThingKind::Weapon) || isIn(thing, ThingKind::Attachment) || isIn(thing, ThingKind::Character);
}

Selection WeaponWorkspace::subjects() const {
    const Path target{"characters", m_setup.targetName()};
    return mode().isAboutTarget() ? Selection{target, m_setup.weaponPath()} : Selection{m_setup.weaponPath(), target};
}

QString WeaponWorkspace::manualPage() const {
    return mode().manualPage();
}

std::vector<OutlineRow> WeaponWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addHeading(tr("Weapons"), m_addWeapon);
    for (const auto& [name, weapon] : document().weapons) {
        OutlineRow& row = rows.addThing({"weapons", name});
        row.isCurrent = name == m_setup.weaponName();
        row.note = qt(weapon.weaponClass);
    }
    if (!mode().isAboutTarget()) {
        rows.addHeading(tr("Attachments"), m_addAttachment);
        const std::vector<std::string> fitted = m_setup.attachments();
        for (const auto& [name, attachment] : document().attachments) {
            OutlineRow& row = rows.addThing({"attachments", name});
            row.isCurrent = std::ranges::count(fitted, name) > 0;
            row.note = row.isCurrent                                             ? tr("fitted")
                       : takesAttachment(document(), m_setup.weaponName(), name) ? qt(attachment.slot)
                                                                                 : tr("does not fit");
        }
    }
    rows.addTable(tr("Characters"), {"characters"}, m_addCharacter, m_setup.targetName());
    if (mode().isAboutTarget() && !m_setup.target().parts.empty())
        rows.addTable(tr("Parts"), {"characters", m_setup.targetName(), "parts"}, nullptr);
    return std::move(rows).take();
}

std::vector<Check> WeaponWorkspace::results() const {
    std::vector<Check> all = mode().results();
    const auto part = std::ranges::find(open().selection(), "parts", [](const Path& thing) { return thing.key(2); });
    if (!m_setup.weaponName().empty())
        for (const Measure measure : {Measure::TimeToKill, Measure::ShotsToKill, Measure::ShotDamage})
            all.push_back({.measure = measure,
                           .weapon = m_setup.fitting(),
                           .of = m_setup.targetName(),
                           .distance = m_setup.range(),
                           .part = part == open().selection().end() ? "" : part->name()});
    return all;
}

void WeaponWorkspace::showResult(const Check& check) {
    const std::vector<std::string> fitting = fittingNames(document(), check.weapon);
    open().select({{"characters", check.of}});
    m_setup.pick(fitting.front(), check.distance);
    for (const auto& attachment : document().attachments)
        m_setup.setFitted(attachment.name, std::ranges::count(fitting, attachment.name) > 0);
    const auto home =
        std::ranges::find_if(m_modes, [&](const ModeEntry& each) { return each.mode->showResult(check); });
    m_modeChoices->actions().at(home == m_modes.end() ? 0 : home - m_modes.begin())->trigger();
}

void WeaponWorkspace::refresh() {
    if (m_setup.follow())
        for (const auto& each : m_modes)
            each.mode->reset();
    const bool isEmpty = (mode().isAboutTarget() ? m_setup.targetName() : m_setup.weaponName()).empty();
    setEmpty(isEmpty, mode().isAboutTarget() ? inviting(tr("This design has no character."), m_addCharacter)
                                             : inviting(tr("This design has no weapon."), m_addWeapon));
    toolBar()->setEnabled(true); // Another mode may have something to show.
    const std::size_t fitted = m_setup.attachments().size();
    m_keepLoadout->setEnabled(fitted > 0);
    m_attachments->setText(fitted == 0 ? tr("Bare") : tr("%1 fitted").arg(fitted));

    if (!m_setup.weaponName().empty())
        m_setup.requestAnalysis();
    m_setup.requestArsenal();
    if (!isEmpty)
        mode().refresh();
}

void WeaponWorkspace::draw() {
    mode().draw();
    setStoppedBy(m_setup.stoppedBy());
}

void WeaponWorkspace::reset() {
    m_setup.reset();
}

void WeaponWorkspace::addMode(const CommandSpec& command, MakeMode make) {
    commandList().addAlternative(*m_modeChoices, command, [this, index = m_modes.size()] { use(index); });
    const qsizetype firstCommand = commands().actions().size();
    std::unique_ptr<WeaponMode> added = make(m_setup, commandList());
    m_views->addWidget(added->view());
    for (const Page& page : added->pages())
        m_views->addWidget(page.widget); // Until the panel that shows pages takes it.
    connect(added.get(), &WeaponMode::importWanted, this, &Workspace::importWanted);
    connect(added.get(), &WeaponMode::thingWanted, this, &Workspace::thingWanted);
    connect(added.get(), &WeaponMode::thinkerWanted, this, &Workspace::thinkerWanted);
    const QList<QAction*> actions = added->tools() + commands().actions().mid(firstCommand);
    m_modes.push_back({std::move(added), actions});
}

void WeaponWorkspace::use(std::size_t chosen) {
    rest();
    m_mode = chosen;
    for (const auto& each : m_modes)
        for (QAction* action : each.actions)
            action->setVisible(each.mode.get() == &mode());
    m_views->setCurrentWidget(mode().view());
    m_views->setFocusProxy(mode().view());
    update();
    emit pagesChanged();
}

void WeaponWorkspace::addAttachmentMenu() {
    m_attachments = new QAction{themedIcon("attachment"), {}, this};
    m_attachments->setToolTip(tr("Attachments to fit, one for each slot. Every plot shows what each does."));
    auto* menu = new QMenu{toolBar()};
    m_attachments->setMenu(menu);
    addGroup(*toolBar(), {m_attachments});
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const std::vector<std::string> fitted = m_setup.attachments();
        for (const auto& entry : document().attachments) {
            QAction* choice =
                menu->addAction(plainCaption(qt(entry.name).simplified() + '\t' + qt(entry.value.slot).simplified()),
                                this, [this, name = entry.name](bool on) { m_setup.setFitted(name, on); });
            choice->setEnabled(takesAttachment(document(), m_setup.weaponName(), entry.name));
            choice->setCheckable(true);
            choice->setChecked(std::ranges::count(fitted, entry.name) > 0);
        }
        menu->addSeparator();
        menu->addActions({m_keepLoadout, m_addAttachment});
    });
}

void WeaponWorkspace::addCreators() {
    m_addWeapon = addStockCreator(tr("Add a weapon"), "weapons");
    addCreator(tr("Add a variant of this weapon"), [this](const Document& before) {
        return m_setup.weaponName().empty() ? AddedThings{before} : withVariantOf(before, m_setup.weaponName());
    });
    m_keepLoadout = addCreator(tr("Keep as a loadout"), [this](const Document& before) {
        AddedThings added = withVariantOf(before, m_setup.fitting());
        for (const std::string& attachment : m_setup.attachments()) // The loadout has them in it.
            m_setup.setFitted(attachment, false);
        return added;
    });
    for (const std::string& name : library().weapons.names())
        addCreator(tr("Add the stock %1").arg(qt(name)), [name](const Document& before) {
            return borrowed(before, library(), {"weapons", name}, {"weapons"});
        });
    m_addAttachment = addStockCreator(tr("Add an attachment"), "attachments");
    m_addCharacter = addStockCreator(tr("Add a character"), "characters");
    std::vector<const char*> characters{"shielded"};
    characters.insert(characters.end(), stockSkills.begin(), stockSkills.end());
    for (const char* name : characters)
        addCreator(tr("Add the stock %1 character").arg(name), [name](const Document& before) {
            return borrowed(before, library(), {"characters", name}, {"characters"});
        });
}

} // namespace sightline
