#include "app/window/workbench.h"
#include "core/io/document_file.h"
#include "core/model/behavior_info.h"
#include "tests/app/scene_driving.h"
#include "tests/support/runs.h"
#include "widgets/common/text.h"
#include "widgets/diagram/diagram_tools.h"
#include "widgets/diagram/diagram_view.h"
#include "widgets/diagram/label_placing.h"
#include "widgets/diagram/variable_strip.h"
#include "widgets/plot/watch_plot.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/timeline/playhead.h"

#include <QApplication>
#include <QLineEdit>
#include <QTableView>

namespace sightline::test {

class MindJobTest : public QObject {
    Q_OBJECT

private slots:
    void theStealthGuardIsBuiltFromAnEmptyMachine();
    void aStateIsDraggedInAndOutAndItsHolderFolds();
    void anAssignmentCompletesItsVariableAndASettingItsMarker();
    void aVariableShowsFlashesPlotsAndBreaks();
    void whyAnswersTheLastClick();
    void eventsAreFilteredByWordsKindAndActor();
    void candidatePlacesAreDrawnWithTheirScores();
};

namespace {

/// Works on the diagram by the names of its states.
class MachineBuilder {
public:
    explicit MachineBuilder(Designer& designer) : m_designer(designer), m_view(designer.find<DiagramView>()) {}

    [[nodiscard]] const Diagram::Node& node(const QString& name) const {
        const auto found = std::ranges::find(m_view.diagram().nodes, name, &Diagram::Node::name);
        if (found == m_view.diagram().nodes.end())
            throw std::runtime_error{"no state is shown as " + name.toStdString()};
        return *found;
    }
    [[nodiscard]] QPointF onScreen(QPointF point) const { return m_view.toScreen({point.x(), point.y()}); }
    [[nodiscard]] QPointF faceOf(const QString& name) const { return onScreen(sightline::faceOf(node(name)).center()); }

    void select(const QString& name) { m_designer.click(m_view, faceOf(name)); }
    void add(const QString& name, const QString& parent = {}) {
        if (!parent.isEmpty())
            select(parent);
        required(m_designer.window().runCommand(parent.isEmpty() ? "Add a state" : "Add a state inside this one"));
        m_designer.settle();
        m_designer.type(name);
    }
    void connect(const QString& from, const QString& to, const QString& guard) {
        m_designer.clickButton("Connect");
        m_designer.drag(m_view, faceOf(from), faceOf(to));
        m_designer.type(guard);
        m_designer.clickButton("Connect");
    }
    void tidy() { m_designer.clickButton("Tidy"); }

private:
    Designer& m_designer;
    DiagramView& m_view;
};

QString copyOfStealth(const QTemporaryDir& folder) {
    return written(folder.filePath("stealth.sightline"), bytesOf(samplePath("stealth")));
}

void seek(Designer& designer, double time) {
    designer.window().workbench().active().playhead()->seek(time);
    designer.settle();
}

} // namespace

void MindJobTest::theStealthGuardIsBuiltFromAnEmptyMachine() {
    const QTemporaryDir folder;
    Designer designer{copyOfStealth(folder)};
    designer.key("Ctrl+4");
    const Document stock = designer.document();
    required(designer.window().runCommand("Add an empty machine"));
    designer.settle();
    designer.clickButton("Add to variables");
    designer.typeInto("Name of variable", "suspicion");

    // Each state, assignment and guard is put in as the library has it, so the two must come to the same run.
    MachineBuilder builder{designer};
    const StateChart wanted{stock.machines[0].value};
    designer.doubleClick(designer.find<DiagramView>(), builder.faceOf("idle"));
    designer.type(QString::fromStdString(wanted[0].name));
    const auto nameOf = [&](std::size_t state) {
        return state == StateChart::root ? QString{} : QString::fromStdString(wanted[state].name);
    };
    const auto assign = [&](const char* list, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            designer.clickButton(QString{"Add to "} + list);
            designer.type(QString::fromStdString(text));
        }
    };
    for (std::size_t index = 0; index < wanted.states().size(); ++index) {
        const State& state = wanted[index].state;
        if (index > 0)
            builder.add(nameOf(index), nameOf(wanted[index].parent()));
        builder.tidy();
        builder.select(nameOf(index));
        for (const Behavior action : state.behavior.list) {
            if (action == Behavior::Call)
                designer.clickButton("call");
            else if (action != Behavior::Idle)
                designer.choose(action == Behavior::Fight ? "Hands" : "Legs",
                                QString::fromStdString(std::string{infoOf(action).word}).replace('_', ' '));
        }
        if (state.with.within)
            designer.typeInto("Within", QString::number(*state.with.within));
        if (!state.interruptible)
            designer.clickButton("Interruptible");
        assign("on entering", state.enter);
        assign("each tick", state.during);
    }
    for (const StateChart::Edge& edge : wanted.transitions()) {
        builder.connect(edge.owner == StateChart::root ? "any state" : nameOf(edge.owner), nameOf(*edge.target),
                        QString::fromStdString(edge.transition.when));
        assign("sets", edge.transition.set);
    }
    for (const char* actor : {"watchman", "porter"}) {
        designer.clickInOutline(actor);
        designer.choose("Machine", "machine");
    }

    const auto textOfMachine = [](const Machine& machine) {
        return QString::fromStdString(documentText(withStatesTidied({.machines = {{"m", machine}}}, "m"))).split('\n');
    };
    QCOMPARE(textOfMachine(designer.document().machines.at("machine")), textOfMachine(wanted.machine()));
    QVERIFY(designer.window().workbench().problems().empty());
    QCOMPARE(healthOf(designer.find<SceneView>().frame().run->recording, "thief"),
             healthOf(required(simulate(stock, "store")), "thief"));
    designer.verifyUndoSaveAndReopen();
}

void MindJobTest::aStateIsDraggedInAndOutAndItsHolderFolds() {
    const QTemporaryDir folder;
    Designer designer{copyOfStealth(folder)};
    designer.key("Ctrl+4");
    auto& view = designer.find<DiagramView>();
    const MachineBuilder builder{designer};
    designer.drag(view, builder.faceOf("alarm"), builder.faceOf("combat"));
    QCOMPARE(designer.selection().front().text(), "machines.stealth guard.states.combat.states.alarm");
    QVERIFY(builder.node("combat").box.contains(builder.node("alarm").box));
    designer.drag(view, builder.faceOf("alarm"), builder.faceOf("any state"));
    QCOMPARE(designer.selection().front().size(), 4U);

    const std::size_t shown = view.diagram().nodes.size();
    designer.click(view, builder.onScreen(builder.node("combat").foldBox().center()));
    QCOMPARE(view.diagram().nodes.size(), shown - 5);
    designer.key("-");
    QCOMPARE(view.diagram().nodes.size(), shown);
    QCOMPARE(designer.undoSteps(), 4);
    designer.verifyUndoSaveAndReopen();
}

void MindJobTest::anAssignmentCompletesItsVariableAndASettingItsMarker() {
    const QTemporaryDir folder;
    Designer designer{written(folder.filePath("skirmish.sightline"), bytesOf(samplePath("skirmish")))};
    designer.key("Ctrl+4");
    designer.clickInOutline("hunt");
    designer.clickButton("Add to on leaving");
    auto& field = dynamic_cast<QLineEdit&>(*QApplication::focusWidget());
    QTest::keyClicks(&field, "team.ho");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
    designer.type(" = 2");
    designer.choose("Legs", "go");
    designer.choose("Marker", "far middle");
    const State& hunt = stateNamed(designer.document().machines[0].value, "hunt");
    QCOMPARE(hunt.exit.at(0), "team.holding = 2");
    QCOMPARE(hunt.with.marker, "far middle");
}

void MindJobTest::aVariableShowsFlashesPlotsAndBreaks() {
    const QTemporaryDir folder;
    Designer designer{copyOfStealth(folder)};
    designer.key("Ctrl+4");
    auto& strip = designer.find<VariableStrip>();
    QCOMPARE(strip.chips().at(0).flash(), 0.0);
    designer.click(strip, strip.boxes().at(0).center());
    designer.key("F9");
    designer.key("F5"); // The first footstep that is heard adds 0.35.
    QCOMPARE(strip.chips().at(0).value, 0.35);
    QCOMPARE(strip.chips().at(0).flash(), 1.0);
    designer.doubleClick(strip, strip.boxes().at(0).center());
    QCOMPARE(designer.find<WatchPlot>().valueText(0), "0.35");
    QCOMPARE(designer.whyValue("by suspicion = suspicion + 0.35"), "0.35");
    QCOMPARE(designer.undoSteps(), 1);
}

void MindJobTest::whyAnswersTheLastClick() {
    const QTemporaryDir folder;
    Designer designer{copyOfStealth(folder)};
    designer.key("Ctrl+4");
    MachineBuilder machine{designer};
    machine.select("search");
    const std::string aboutState = designer.why().title;
    auto& strip = designer.find<VariableStrip>();
    designer.click(strip, strip.boxes().at(0).center());
    VERIFY_CONTAINS(designer.why().title, "suspicion");
    machine.select("search");
    QCOMPARE(designer.why().title, aboutState);
    designer.showPage("Events");
    designer.choose("Kind of event", "noise");
    designer.clickInTable("Events", 0);
    VERIFY_CONTAINS(designer.why().title, "heard");
}

void MindJobTest::eventsAreFilteredByWordsKindAndActor() {
    const QTemporaryDir folder;
    Designer designer{copyOfStealth(folder)};
    designer.key("Ctrl+4");
    designer.showPage("Events");
    designer.choose("Kind of event", "state");
    designer.choose("Events of", "porter");
    const Recording& run = designer.find<SceneView>().frame().run->recording;
    const auto changes = run.history<StateEvent>(run.idOf("porter"));
    QCOMPARE(designer.find<QTableView>("Events").model()->rowCount(), std::ssize(changes));
    designer.typeInto("Filter the events", "PATROL hunt");
    QCOMPARE(designer.find<QTableView>("Events").model()->rowCount(), 1);
    designer.clickInTable("Events", 0);
    QCOMPARE(designer.why().title, "Why patrol → hunt");
}

void MindJobTest::candidatePlacesAreDrawnWithTheirScores() {
    const QTemporaryDir folder;
    Designer designer{copyOfStealth(folder)};
    designer.key("Ctrl+4");
    auto& view = designer.find<SceneView>();
    const Recording& run = view.frame().run->recording;
    const Event& choice = run[*std::ranges::find_if(run.history<ChoiceEvent>(run.idOf("porter")), [&](EventId id) {
        return run.name(run[id].as<ChoiceEvent>()->action) == "take_cover";
    })];
    designer.clickInOutline("porter");
    seek(designer, choice.time + 0.1);
    Backdrop backdrop;
    const std::vector<DrawList::Label> labels = pictureOf(view.frame(), backdrop).labels;
    QVERIFY(std::ranges::count(labels, numberText(choice.as<ChoiceEvent>()->chosen->score, 1), &DrawList::Label::text) >
            0);
    QVERIFY(std::ranges::count(labels, "in sight", &DrawList::Label::text) > 0);
    QVERIFY(!designer.whyValue("refused: in sight").empty());
}

const Suite<MindJobTest> mindJobSuite{__FILE__};

} // namespace sightline::test

#include "mind_job_test.moc"
