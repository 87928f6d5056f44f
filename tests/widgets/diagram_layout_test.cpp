#include "core/base/random.h"
#include "core/io/files.h"
#include "tests/support/helpers.h"
#include "widgets/diagram/diagram_layout.h"
#include "widgets/diagram/label_placing.h"
#include "widgets/diagram/state_placing.h"

namespace sightline::test {

class DiagramLayoutTest : public QObject {
    Q_OBJECT

    static Diagram laidOut(const Document& document, const std::string& name) {
        Diagram diagram = diagramOf(StateChart{withStatesPlaced(document.machines.at(name)), {"machines", name}},
                                    document.allVariables());
        placeLabels(diagram, 1, diagram.bounds().adjusted(-200, -200, 200, 200));
        return diagram;
    }

    /// Empty if each state lies inside those that hold it, and clear of all others.
    static QString faultOfBoxes(const Diagram& diagram) {
        for (auto one = diagram.nodes.begin(); one != diagram.nodes.end(); ++one)
            for (auto other = diagram.nodes.begin(); other != one; ++other)
                if (one->thing.startsWith(other->thing) ? !other->box.contains(one->box)
                                                        : one->box.intersects(other->box))
                    return one->name + " lies on " + other->name;
        return {};
    }

    /// Empty if no label lies on a state or on another, and no arrow passes through a state.
    static QString faultIn(const Diagram& diagram) {
        for (auto edge = diagram.edges.begin(); edge != diagram.edges.end(); ++edge) {
            const auto name = QString::fromStdString(edge->thing.text());
            for (const Diagram::Node& node : diagram.nodes)
                if (edge->label.intersects(node.box) ||
                    std::ranges::any_of(edge->line, [&](QPointF point) { return node.box.contains(point); }))
                    return name + " passes through " + node.name;
            if (std::any_of(diagram.edges.begin(), edge,
                            [&](const auto& other) { return other.label.intersects(edge->label); }))
                return name + " lies on another label";
        }
        return faultOfBoxes(diagram);
    }

private slots:
    void theClassicEightAreTidyInWhateverOrderTheyAreListed() {
        Document document = required(parseFile(samplePath("crypt").toStdString(), parseDocument));
        Named<State>& states = document.machines.edit("classic").states;
        for (std::size_t turn = 0; turn < states.size(); ++turn) {
            QCOMPARE(faultIn(laidOut(document, "classic")), "");
            const NamedEntry<State> first = states[0];
            states.eraseIf([&](const auto& each) { return each.name == first.name; });
            states.push_back(first);
        }
    }

    void theWorkedCasesClassicMachineIsTidy() {
        const std::filesystem::path file = std::filesystem::path{SIGHTLINE_PUBLIC_DATA} / "../cases/doom.sightline";
        if (!std::filesystem::exists(file))
            QSKIP("The worked cases are absent.");
        QCOMPARE(faultIn(laidOut(required(parseFile(file, parseDocument)), "classic")), "");
    }

    void theOtherSamplesAreTidy() {
        const auto sample = [](const char* name) {
            const Document document = required(parseFile(samplePath(name).toStdString(), parseDocument));
            return laidOut(document, document.machines[0].name);
        };
        QCOMPARE(faultIn(sample("sentry")), "");
        QCOMPARE(faultOfBoxes(sample("stealth")), "");
        QCOMPARE(faultOfBoxes(sample("skirmish")), "");
    }

    void fortyStatesNestedAtRandomAreBoxesInBoxes() {
        for (int seed = 0; seed < 4; ++seed) {
            RandomStream dice{seed, "diagram", "test"};
            Machine machine;
            std::vector<Path> holders{{"machines", "m"}};
            for (int index = 0; index < 40; ++index) {
                const Path path = holders[static_cast<std::size_t>(dice.below(static_cast<int>(holders.size())))] /
                                  "states" / fmt::format("state {}", index);
                stateToEdit(machine, path).transitions = {
                    {.to = fmt::format("state {}", dice.below(40)), .when = "time > 1"}};
                if (seed > 0 && dice.below(6) == 0)
                    holders.push_back(path);
            }
            const Diagram diagram = laidOut({.machines = {{"m", machine}}}, "m");
            QCOMPARE(diagram.nodes.size(), 41U);
            QCOMPARE(faultOfBoxes(diagram), "");
        }
    }
};

const Suite<DiagramLayoutTest> diagramLayoutSuite{__FILE__};

} // namespace sightline::test

#include "diagram_layout_test.moc"
