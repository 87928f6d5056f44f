#include "app/window/workbench.h"
#include "tests/app/scene_driving.h"

namespace sightline::test {

class SymbolTest : public QObject {
    Q_OBJECT
    using Glyph = DrawList::Symbol::Glyph;

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("depot.sightline"), R"({"sightline": 1, "weapons": {"rifle": {}},
        "scenes": {"depot": {"duration": 2, "objects": {"floor": {"size": [60, 0.2, 40], "position": [0, -0.1, 0]}},
        "actors": {"runner": {"position": [-10, 0, 10]},
                   "the guard who stands by the north gate of the depot all night long": {"position": [10, 0, 10]},
                   "mate": {"position": [10.8, 0, 10]}},
        "markers": {"spawn 1": {"kind": "spawn", "position": [-12, 0, -10], "team": "red", "yaw": 90},
                    "spawn 2": {"kind": "spawn", "position": [12, 0, -10], "team": "blue"},
                    "flag": {"kind": "objective", "position": [0, 0, -10], "size": [4, 2, 4]},
                    "ramp": {"position": [18, 0, 0]},
                    "acid": {"kind": "hazard", "position": [-18, 0, 0], "size": [4, 0.5, 6]}},
        "pickups": {"gun": {"weapon": "rifle", "position": [-9, 0, 0]}, "kit": {"health": 25, "position": [-3, 0, 0]},
                    "vest": {"armor": 50, "position": [3, 0, 0]}, "box": {"ammo": 1, "position": [9, 0, 0]}}}}})");

    static DrawList::Symbol symbolOf(const SceneView& view, const std::string& name) {
        for (const DrawList::Symbol& symbol : view.drawList().symbols)
            if (!symbol.thing.empty() && symbol.thing.name() == name)
                return symbol;
        throw std::runtime_error{name + " has no symbol"};
    }

    static void hover(Designer& designer, SceneView& view, QPointF at) {
        QTest::mouseMove(designer.window().windowHandle(), view.mapTo(&designer.window(), at.toPoint()));
        designer.settle();
    }

    static bool doLabelsOverlap(const SceneView& view) {
        const std::vector<PlacedLabel> labels = view.placedLabels();
        for (std::size_t one = 0; one < labels.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                if (labels[one].box.intersects(labels[other].box))
                    return true;
        return false;
    }

private slots:
    void eachKindHasAShapeOfItsOwn() {
        Designer designer{m_file};
        const auto& view = designer.find<SceneView>();
        std::set<Glyph> glyphs;
        for (const char* name : {"runner", "spawn 1", "flag", "ramp", "acid", "gun", "kit", "vest", "box"})
            glyphs.insert(symbolOf(view, name).glyph);
        QCOMPARE(glyphs.size(), 9U);
        QCOMPARE(symbolOf(view, "spawn 2").number, "2");
        QCOMPARE(symbolOf(view, "spawn 1").yaw.value(), 90.0);
        QVERIFY(symbolOf(view, "spawn 1").color.red() > symbolOf(view, "spawn 1").color.blue());
        QVERIFY(symbolOf(view, "spawn 2").color.red() < symbolOf(view, "spawn 2").color.blue());
    }

    void aClickOnASymbolSelectsItsThingAtAnyDistance() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        for (const double reach : {30.0, 60.0}) {
            view.zoomTo({{-reach, 0, -reach}, {reach, 0, reach}});
            for (const char* name : {"spawn 2", "gun", "runner"}) {
                designer.key("Esc");
                designer.click(view, pixelOf(view, symbolOf(view, name).at) + QPointF{-5, 4});
                QCOMPARE(designer.selection().size(), 1U);
                QCOMPARE(designer.selection().front().name(), name);
            }
        }
        QCOMPARE(designer.undoSteps(), 0);
    }

    void aPickupIsDraggedByItsSymbol() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        designer.drag(view, pixelOf(view, {3, 0, 0}), pixelOf(view, {3, 0, 6}));
        QVERIFY(glm::distance(view.frame().scene().pickups.at("vest").position, Vec3{3, 0, 6}) < 0.3);
    }

    void aTakenPickupIsGoneUntilItRespawnsAndADoorOpens() {
        Designer designer{written(m_folder.filePath("lane.sightline"), R"({"sightline": 1, "scenes": {"lane": {
            "duration": 8, "objects": {"floor": {"size": [24, 0.2, 2], "position": [0, -0.1, 0]},
                                       "gate": {"size": [0.2, 2.4, 2], "position": [6, 1.2, 0], "door": 0.5}},
            "actors": {"runner": {"position": [-10, 0, 0]}},
            "pickups": {"vest": {"armor": 50, "position": [-2, 0, 0], "respawn": 2}},
            "script": [{"time": 0, "actor": "runner", "do": "move", "to": [10, 0, 0]}]}}})")};
        const auto& view = designer.find<SceneView>();
        // At 4 m/s the runner passes the vest at about 2 s, and has the gate open at about 4.5 s.
        for (const auto& [time, isTaken, isOpen] :
             {std::tuple{1.0, false, false}, {3, true, false}, {5, false, true}}) {
            designer.window().workbench().active().playhead()->seek(time);
            designer.settle();
            QCOMPARE(symbolOf(view, "vest").isGone, isTaken);
            QCOMPARE(symbolOf(view, "gate").isGone, isOpen);
        }
    }

    void labelsKeepApartShowInFullOnHoverAndSelect() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        const std::string name = view.frame().scene().actors[1].name;
        QVERIFY(labelOf(view, name).shownText.contains("…"));
        QVERIFY(!doLabelsOverlap(view));

        hover(designer, view, labelOf(view, name).box.center());
        QCOMPARE(labelOf(view, name).shownText.toStdString(), name);
        QVERIFY(!doLabelsOverlap(view));
        designer.click(view, labelOf(view, name).box.center());
        QVERIFY((designer.selection() == Selection{{"scenes", "depot", "actors", name}}));

        QVERIFY_THROWS_EXCEPTION(std::runtime_error, labelOf(view, "kit"));
        hover(designer, view, pixelOf(view, {-3, 0, 0}));
        QCOMPARE(labelOf(view, "kit").shownText, "kit · 25 health");
    }
};

const Suite<SymbolTest> symbolSuite{__FILE__};

} // namespace sightline::test

#include "symbol_test.moc"
