#include "core/io/files.h"
#include "tests/support/helpers.h"
#include "widgets/diagram/diagram_layout.h"

namespace sightline::test {

class DiagramLayoutTest : public QObject {
    Q_OBJECT

    /// Empty if no box lies on another, and no arrow passes through a state.
    static QString faultIn(const Diagram& diagram) {
        std::vector<std::pair<QString, QRectF>> boxes;
        boxes.reserve(diagram.nodes.size() + diagram.edges.size());
        for (const Diagram::Node& node : diagram.nodes)
            boxes.emplace_back(node.name, node.box);
        for (const Diagram::Edge& edge : diagram.edges) {
            const auto name = QString::fromStdString(edge.thing.text());
            boxes.emplace_back(name, edge.label);
            for (const Diagram::Node& node : diagram.nodes)
                if (std::ranges::any_of(edge.line, [&](QPointF point) { return node.box.contains(point); }))
                    return name + " passes through " + node.name;
        }
        for (auto one = boxes.begin(); one != boxes.end(); ++one)
            for (auto other = boxes.begin(); other != one; ++other)
                if (one->second.intersects(other->second))
                    return one->first + " lies on " + other->first;
        return {};
    }

private slots:
    void theClassicEightAreTidyInWhateverOrderTheyAreListed() {
        Document document = required(parseFile(samplePath("crypt").toStdString(), parseDocument));
        Named<State>& states = document.machines.edit("classic").states;
        for (std::size_t turn = 0; turn < states.size(); ++turn) {
            QCOMPARE(faultIn(diagramOf(document, "classic")), "");
            const NamedEntry<State> first = states[0];
            states.eraseIf([&](const auto& each) { return each.name == first.name; });
            states.push_back(first);
        }
    }

    void theWorkedCasesClassicMachineIsTidy() {
        const std::filesystem::path file = std::filesystem::path{SIGHTLINE_PUBLIC_DATA} / "../cases/doom.sightline";
        if (!std::filesystem::exists(file))
            QSKIP("The worked cases are absent.");
        QCOMPARE(faultIn(diagramOf(required(parseFile(file, parseDocument)), "classic")), "");
    }

    void theOtherSamplesAreTidy() {
        for (const char* sample : {"sentry", "stealth"}) {
            Document document = required(parseFile(samplePath(sample).toStdString(), parseDocument));
            QCOMPARE(faultIn(diagramOf(document, document.machines[0].name)), "");
        }
    }
};

const Suite<DiagramLayoutTest> diagramLayoutSuite{__FILE__};

} // namespace sightline::test

#include "diagram_layout_test.moc"
