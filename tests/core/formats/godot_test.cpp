#include "core/io/json.h"
#include "core/world/world_state.h"
#include "tests/support/engines.h"
#include "tests/support/runs.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <set>

namespace sightline::test {

/// Runs a copy of game/godot in Godot itself.
class GodotTest : public QObject {
    Q_OBJECT

    QString m_godot = qEnvironmentVariable("GODOT", QStandardPaths::findExecutable("godot"));
    std::optional<QTemporaryDir> m_project;

    [[nodiscard]] QString inProject(const QString& file) const { return m_project->filePath(file); }

    /// It keeps Godot's own settings out of the user's home.
    [[nodiscard]] QStringList godotWith(const QStringList& arguments) const {
        return QStringList{"XDG_CONFIG_HOME=" + inProject(".home"),
                           "XDG_DATA_HOME=" + inProject(".home"),
                           m_godot,
                           "--headless",
                           "--path",
                           m_project->path()} +
               arguments;
    }

    /// Godot goes on after an error in a script, so the run is cut short, and the error is looked for.
    [[nodiscard]] std::string play(const QStringList& arguments) const {
        const Finished run =
            runCommand("env", godotWith(QStringList{"--fixed-fps", "60", "--quit-after", "5000"} + arguments));
        if (run.code != 0 || run.errors.find("SCRIPT ERROR") != std::string::npos ||
            run.errors.find("res://") != std::string::npos)
            throw std::runtime_error{run.errors};
        return run.output;
    }

    /// Casts the same rays in one of Godot's scenes and in one of ours, and returns how many end at one place.
    [[nodiscard]] int raysThatAgree(const QString& godotScene, const Document& design) const {
        RandomStream dice{1, "godot", "rays"};
        std::vector<Ray> rays;
        Value::List ends;
        for (int ray = 0; ray < 1000; ++ray) {
            rays.push_back(Ray::between(pointWithin(dice, 9) + worldUp * 16.0,
                                        pointWithin(dice, 9) * Vec3{1, 0, 1} - worldUp * 0.1));
            ends.emplace_back(Value::List{rays.back().origin, rays.back().at(rays.back().length)});
        }
        written(inProject("rays.json"), QByteArray::fromStdString(toJson(ends)));
        const std::string output = play({"res://tests/cast_rays.tscn", "--", godotScene});
        const Value theirs = required(parseJson(output.substr(output.find("distances ") + 10)));
        const WorldState level{std::make_shared<World>(design.scenes[0].value.objects, design.meshes)};
        int agreeing = 0;
        for (std::size_t index = 0; index < rays.size(); ++index) {
            const auto hit = level.closestHit(rays[index]);
            agreeing += hit && std::abs(hit->distance() - *theirs.list()->at(index).number()) < 0.005 ? 1 : 0;
        }
        return agreeing;
    }

    [[nodiscard]] Document exampleDesign() const {
        return required(loadDocument(inProject("range.sightline").toStdString()));
    }

private slots:
    void initTestCase() {
        if (m_godot.isEmpty())
            QSKIP("There is no Godot 4: name one in GODOT, or put godot on the path.");
    }

    void init() {
        using std::filesystem::copy_options;
        m_project.emplace();
        std::filesystem::copy(SIGHTLINE_SOURCE_DIR "/game/godot", m_project->path().toStdString(),
                              copy_options::recursive);
        std::filesystem::copy(SIGHTLINE_SOURCE_DIR "/tests/core/formats/godot", inProject("tests").toStdString(),
                              copy_options::recursive);
        std::filesystem::remove_all(inProject("sightline").toStdString());
    }

    void theExampleComesWithTheExportOfItsDesign() {
        for (const auto& [name, bytes] : godotFiles({exampleDesign()}))
            QVERIFY2(bytesOf(inProject("design/") + name.c_str()).toStdString() == bytes,
                     "Run: ./run cli export game/godot/range.sightline");
    }

    void everyShotOfTheExampleGameDoesTheSameDamageHere() {
        std::ignore = play({"res://tests/play.tscn"});
        const QString trace = inProject("sightline/trace.jsonl");
        QVERIFY(cliAnswer({"trace", trace}).value("warnings").toArray().isEmpty());
        const QList<QJsonObject> shots = shotsRunAgain(trace, inProject("range.sightline"));
        QCOMPARE(shots.size(), 4 * 3 * 3 + 3);
        std::set<double> amounts;
        for (const QJsonObject& shot : shots) {
            QVERIFY2(shot["agrees"].toBool(), QJsonDocument{shot}.toJson());
            amounts.insert(snapped(shot["targets"][0]["recorded"].toDouble(), 0.001));
        }
        // The near target is short of the falloff, so its head, torso and legs take 2, 1 and 0.75 times 30. Walls stop
        // some.
        for (const double amount : {60.0, 30.0, 22.5, 0.0})
            QVERIFY(amounts.contains(amount));
        QVERIFY(amounts.size() > 8);
    }

    void aRunningGameTakesUpNewNumbersAndANewLevel() {
        QProcess game;
        game.start("env", godotWith({"--quit-after", "9000", "res://tests/play.tscn", "--", "waits"}));
        QByteArray said;
        while (!said.contains("waiting") && game.waitForReadyRead(60'000))
            said += game.readAllStandardOutput();
        Document design = exampleDesign();
        design.weapons.edit("rifle").damage = 7;
        design.scenes.edit("range").objects.push_back({"screen", {{.position = {1, 1, -30}, .size = {3, 3, 0.2}}}});
        exportFor("godot", design, inProject("design"));
        QVERIFY(game.waitForFinished(120'000));
        QStringList landed;
        const QJsonArray events = cliAnswer({"trace", inProject("sightline/trace.jsonl")}).value("events").toArray();
        for (const QJsonValue event : events)
            if (event["type"] == "damage" || event["type"] == "impact")
                landed << (event["type"] == "damage" ? QString::number(event["amount"].toDouble())
                                                     : event["target"].toString());
        QCOMPARE(landed.join(", "), "near, 7, screen");
    }

    void anExportedLevelStopsRaysWhereOursDoes() {
        RandomStream dice{2, "godot", "level"};
        Scene scene{.objects = {{"ground", {{.position = {0, -0.5, 0}, .size = {40, 1, 40}}}}}};
        for (const Shape shape :
             {Shape::Box, Shape::Sphere, Shape::Cylinder, Shape::Capsule, Shape::Hull, Shape::Room, Shape::Stairs}) {
            Form form{.shape = shape,
                      .position = pointWithin(dice, 7) * Vec3{1, 0.2, 1},
                      .rotation = pointWithin(dice, 60),
                      .size = {4, 3, 5},
                      .radius = 1.5,
                      .height = 5};
            for (int point = 0; point < 9 && shape == Shape::Hull; ++point)
                form.points.push_back(pointWithin(dice, 3));
            scene.objects.push_back({fmt::format("a/\"b\".{}", scene.objects.size()), {form}});
        }
        scene.objects.push_back({"shaft", {.cuts = true}});
        static_cast<Form&>(scene.objects.edit("shaft")) = {.position = {0, 4.5, 0}, .size = {20, 8, 1}};
        const Document design{.scenes = {{"shapes", scene}}};
        exportFor("godot", design, inProject("design"));
        QCOMPARE(raysThatAgree("res://design/level_shapes.tscn", design), 1000);
    }

    void theEditorsCommandSendsASceneAndEachSaveSendsItAgain() {
        QDir{}.rename(inProject("tests/sender"), inProject("addons/sender"));
        written(inProject("project.godot"),
                bytesOf(inProject("project.godot"))
                    .replace("plugin.cfg\"",
                             QByteArray{"plugin.cfg','res://addons/sender/plugin.cfg'"}.replace('\'', '"')));
        std::ignore = play({"--editor"});

        MeshCache meshes;
        const Document first = required(openFile(inProject("sightline/first.gltf").toStdString(), meshes));
        const Scene& scene = first.scenes[0].value;
        QCOMPARE(scene.objects.size(), 11U);
        QVERIFY(scene.objects.at("Crate").shape == Shape::Box &&
                scene.objects.at("Crate").position == Vec3(-6, 0.5, -6));
        QVERIFY(first.materials.find("wood") && scene.objects.at("Ruins Slab").group == "Ruins");
        const Marker& spawn = scene.markers.at("RedSpawn1");
        QVERIFY(spawn.kind == MarkerKind::Spawn && spawn.team == "red" && spawn.position == Vec3(1, 0, 9) &&
                spawn.yaw == 90);
        const Marker& flag = scene.markers.at("Flag");
        QVERIFY(flag.isObjectiveZone() && flag.position == Vec3(-2, 0, -9) && flag.size == Vec3(2, 1, 3));

        Document followed =
            withSourceMoved(first, first.sources[0].value, inProject("sightline/tests/yard.gltf").toStdString());
        QVERIFY(followSources(followed, meshes).empty());
        QVERIFY(followed.scenes[0].value.objects.at("Crate").position == Vec3(-4, 0.5, -6));
        QCOMPARE(raysThatAgree("res://tests/yard.tscn", followed), 1000);
    }
};

const Suite<GodotTest> godotSuite{__FILE__};

} // namespace sightline::test

#include "godot_test.moc"
