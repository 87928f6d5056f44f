#include "core/base/random.h"
#include "core/formats/export_formats.h"
#include "core/formats/open_file.h"
#include "core/formats/report/junit.h"
#include "core/formats/tables/sheet.h"
#include "core/io/json.h"
#include "core/world/world.h"
#include "tests/support/answers.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace sightline::test {

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const std::string m_oddName = "=1+<b>\"&'\\,\n\x01 ../é";

    struct FloatKey {
        float x = 0;
        float y = 0;
        float in = 0;
        float out = 0;
    };

    /// A cubic Bézier with its handles a third of the way along, which is how Godot evaluates a Curve, and is the
    /// Hermite curve that Unity evaluates. Godot gives a segment of at most `shortest` the value of its end.
    static float bezierAt(std::span<const FloatKey> keys, float x, float shortest) {
        const auto next = std::ranges::upper_bound(keys, x, {}, &FloatKey::x);
        if (next == keys.begin() || next == keys.end())
            return next == keys.begin() ? next->y : keys.back().y;
        const FloatKey& last = *std::prev(next);
        const float width = next->x - last.x;
        const float t = (x - last.x) / width;
        const float u = 1 - t;
        return width <= shortest ? next->y
                                 : last.y * u * u * u + 3 * (last.y + width / 3 * last.out) * u * u * t +
                                       3 * (next->y - width / 3 * next->in) * u * t * t + next->y * t * t * t;
    }

    static std::function<float(float)> godotCurveOf(const Document& document) {
        const QString text = QString::fromStdString(godotFiles({document}).front().bytes);
        std::vector<FloatKey> keys;
        for (const auto& point :
             QRegularExpression{"Vector2.([^,]+), ([^)]+)., ([^,]+), ([^,]+), 0, 0"}.globalMatch(text))
            keys.push_back({point.captured(1).toFloat(), point.captured(2).toFloat(), point.captured(3).toFloat(),
                            point.captured(4).toFloat()});
        const auto metadata = [&](const QString& key) {
            return QRegularExpression{key + " = (.*)"}.match(text).captured(1).toFloat();
        };
        return [keys, low = metadata("min_distance"), high = metadata("max_distance")](float x) {
            return bezierAt(keys, (x - low) / (high - low), 1e-5F);
        };
    }

    static std::function<float(float)> unityCurveOf(const Document& document) {
        const Value design = required(parseJson(unityFiles({document}).front().bytes));
        std::vector<FloatKey> keys;
        for (const Value& key : *design.find("curves")->list()->front().find("keys")->list()) {
            const auto part = [&](const char* name) { return static_cast<float>(*key.find(name)->number()); };
            keys.push_back({part("time"), part("value"), part("inTangent"), part("outTangent")});
        }
        return [keys](float x) { return bezierAt(keys, x, 0); };
    }

    /// With linear interpolation, which is the default for an imported table.
    static std::function<float(float)> unrealCurveOf(const Document& document) {
        const QStringList lines = QString::fromStdString(unrealFiles({document}).front().bytes).split("\r\n");
        const QStringList xs = lines[0].split(',');
        const QStringList ys = lines[1].split(',');
        std::map<float, float> keys;
        for (qsizetype column = 1; column < xs.size(); ++column)
            if (!keys.emplace(xs[column].toFloat(), ys[column].toFloat()).second)
                throw std::runtime_error{"Unreal refuses a column that comes twice"};
        return [keys](float x) {
            const auto next = keys.upper_bound(x);
            if (next == keys.begin() || next == keys.end())
                return next == keys.begin() ? next->second : keys.rbegin()->second;
            const auto [lastX, lastY] = *std::prev(next);
            return lastY + (next->second - lastY) * ((x - lastX) / (next->first - lastX));
        };
    }

    static Curve randomCurve(RandomStream& dice) {
        std::vector<CurveKey> keys(static_cast<std::size_t>(1 + dice.below(5)));
        for (double x = dice.below(8) - 2; CurveKey & key : keys) {
            key = {x, dice.between(0, 100), static_cast<CurveMode>(dice.below(3))};
            if (dice.below(3) == 0)
                std::tie(key.in, key.out) = std::pair{dice.between(-3, 3), dice.between(-3, 3)};
            x += 8 + dice.below(30);
        }
        return Curve{keys};
    }

    /// All of its text and attributes, or the reader's complaint.
    static std::string textOfMarkup(const std::string& markup) {
        QXmlStreamReader reader{QByteArray::fromStdString(markup)};
        QString text;
        while (!reader.atEnd()) {
            reader.readNext();
            text += reader.isStartElement() && reader.name() == u"b" ? "[an element b]" : reader.text().toString();
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                text += attribute.value();
        }
        return (reader.hasError() ? reader.errorString() : text).toStdString();
    }

    [[nodiscard]] Document oddlyNamed() const {
        Document document = provingGroundWith();
        document.weapons.edit(m_oddName).partMultipliers.edit(m_oddName) = 2;
        document.weapons.edit("GUN");
        document.checks.edit(m_oddName) = {.of = "victim", .equals = 100};
        document.notes = m_oddName;
        return document;
    }

private slots:
    void eachEngineEvaluatesACurveAsWeDo() {
        RandomStream dice{7, "export", "curves"};
        for (int round = 0; round < 60; ++round) {
            const Document document{.weapons = {{"gun", {.damage = randomCurve(dice)}}}};
            const Curve& curve = document.weapons[0].value.damage;
            std::vector<float> places;
            for (const CurveKey& key : curve.keys)
                places.insert(places.end(), {static_cast<float>(key.x), static_cast<float>(key.x - 0.01),
                                             static_cast<float>(key.x + dice.between(0, 30))});
            for (const auto& engine : {godotCurveOf(document), unityCurveOf(document), unrealCurveOf(document)})
                for (const float x : places)
                    COMPARE_NEAR(engine(x), curve.at(x), 1e-4);
        }
    }

    void moreCubicCurvesNeedNoMoreColumnsThanTheSharpest() {
        const auto columnsFor = [](int weakest) {
            Document document;
            for (int damage = weakest; damage <= 60; ++damage)
                document.weapons.edit(std::to_string(damage)).damage =
                    Curve{{{.y = 1.0 * damage, .mode = CurveMode::Cubic, .out = 0}, {.x = 50, .y = 10, .in = 0}}};
            const std::string table = unrealFiles({document}).front().bytes;
            return std::ranges::count(table.substr(0, table.find('\n')), ',');
        };
        QVERIFY(columnsFor(60) > 100); // Lines within 1e-4 of a bend of 6 × 50 need √(300 / 8 / 1e-4) pieces.
        QCOMPARE(columnsFor(21), columnsFor(60));
    }

    void tablesHaveEveryFieldAndWhatAVariantInherits() {
        const Document document =
            provingGroundWith({"weapons.gun.rpm=700", "weapons.gun.recoil.loop=[[0.5, 1]]",
                               R"(weapons.fast={"based_on": "gun"})", "weapons.fast.projectile.speed=800"});
        const Sheet sheet = required(parseSheet(unrealFiles({document})[1].bytes));
        const auto cell = [&](std::size_t row, const char* title) {
            return sheet.rows.at(row).cells.at(
                static_cast<std::size_t>(std::ranges::find(sheet.titles, title) - sheet.titles.begin()));
        };
        QCOMPARE(cell(0, "Rpm"), "700");
        QCOMPARE(cell(0, "RecoilLoop"), "((X=0.5,Y=1))");
        QCOMPARE(cell(0, "HasProjectileSpeed") + cell(1, "HasProjectileSpeed"), "FalseTrue");
        QCOMPARE(cell(1, "DamageCurve"), "weapon_fast_damage");
        for (const std::string& title : std::span{sheet.titles}.subspan(1))
            VERIFY_CONTAINS(unrealFiles({document}).back().bytes, " " + title);
    }

    void namesStayText() {
        const Document document = oddlyNamed();
        const std::string shown = "=1+<b>\"&'\\,\n\uFFFD ../é";
        for (const std::string& markup :
             {reportFiles({document, m_oddName}).front().bytes,
              junitText(std::vector{NamedEntry<CheckResults>{"a", CheckResults::of(document)}})}) {
            VERIFY_CONTAINS(textOfMarkup(markup), shown);
            QVERIFY(textOfMarkup(markup).find("[an element b]") == std::string::npos);
        }
        QCOMPARE(required(parseSheet(unrealFiles({document})[1].bytes)).rows.at(1).cells.at(1), m_oddName);
        QVERIFY(unrealFiles({document})[1].bytes.find(",\"=") == std::string::npos);
        QSet<QString> names;
        for (const ExportedFile& file : godotFiles({document})) {
            const QString name = QString::fromStdString(file.name);
            QVERIFY2(QRegularExpression{"^[a-z0-9_]+[.][a-z]+$"}.match(name).hasMatch() && !names.contains(name),
                     file.name.c_str());
            names << name;
        }
    }

    void aReportNeedsNothingElse() {
        const std::string page = reportFiles({oddlyNamed(), "design"}).front().bytes;
        for (const char* part : {"Checks: 0 of 1 pass", "Time to kill soldier", "across", "From above", "<svg"})
            VERIFY_CONTAINS(page, part);
        for (const char* part : {"src=", "href=", "url(", "<script", "nan"})
            QVERIFY2(page.find(part) == std::string::npos, part);
    }

    void aBlockoutComesBackThroughAnotherReader() {
        const Document document =
            provingGroundWith({"scenes.room.objects.wall.rotation=[30, 10, 5]",
                               R"(scenes.room.objects.ball={"shape": "sphere", "position": [1, 2, 3]})",
                               "scenes.room.objects.ramp={\"shape\": \"hull\", \"points\": [[0, 0, 0], [2, 0, 0], [0, "
                               "1, 0], [0, 0, 3]]}"});
        const World before{document.scenes[0].value.objects};
        for (const DesignFormat& format : designFormats()) {
            if (!format.isOfScene)
                continue;
            MeshCache meshCache;
            const auto files = required(exportDesign(format, {document, "room"},
                                                     m_folder.filePath("room").toStdString().append(format.ending)));
            const Document read = required(openFile(files.front(), meshCache));
            const World after{read.scenes[0].value.objects, read.meshes};
            QCOMPARE(after.objects().size(), before.objects().size());
            for (std::size_t object = 0; object < before.objects().size(); ++object) {
                const Solid& solid = *after.solid(
                    format.key == "map" ? object : after.objects().indexOf(before.objects()[object].name).value());
                COMPARE_NEAR(glm::distance(solid.bounds().low, before.solid(object)->bounds().low), 0, 1e-4);
                COMPARE_NEAR(glm::distance(solid.bounds().high, before.solid(object)->bounds().high), 0, 1e-4);
            }
        }
    }

    void aBlockoutHasTheLevelsPlacesAndItsSpawnsComeBack() {
        const Document document = provingGroundWith(
            {"scenes.room.objects.wall.door=2",
             R"(scenes.room.markers={"spawn 1": {"kind": "spawn", "position": [1, 0, 2], "yaw": 30}})",
             R"(scenes.room.pickups={"kit": {"health": 25, "respawn": 20}})",
             R"(scenes.room.links={"gate": {"kind": "teleporter", "from": [0, 0, 0], "to": [5, 0, 0]}})"});
        const std::string text = gltfFiles({document, "room"}).front().bytes;
        const Value gltf = required(parseJson(text));
        std::map<std::string, Value> extras;
        for (const Value& node : *gltf.find("nodes")->list())
            extras[*node.find("name")->text()] = *node.find("extras");
        QVERIFY(*extras.at("wall").find("door") == Value{2});
        QVERIFY(*extras.at("kit").find("health") == Value{25});
        QVERIFY(*extras.at("gate").find("to") == Value{Vec3(5, 0, 0)});

        MeshCache meshCache;
        const QString file = written(m_folder.filePath("places.gltf"), QByteArray::fromStdString(text));
        const Marker spawn = required(openFile(file.toStdString(), meshCache)).scenes[0].value.markers.at("spawn 1");
        QVERIFY(spawn.position == Vec3(1, 0, 2));
        COMPARE_NEAR(spawn.yaw, 30, 1e-3);
    }

    void theSchemaFollowsTheFieldsDescriptions() {
        const Value schema = required(parseJson(schemaFiles({}).front().bytes));
        const Value& weapon = *schema.find("properties")->find("weapons")->find("additionalProperties");
        const Value& rpm = *weapon.find("properties")->find("rpm");
        QVERIFY(*rpm.find("default") == Value{600} && *rpm.find("exclusiveMinimum") == Value{0} &&
                *rpm.find("maximum") == Value{100'000});
        QVERIFY(*weapon.find("additionalProperties") == Value{false});
        QCOMPARE(toJson(*weapon.find("properties")->find("mode")->find("enum")), "[\"auto\", \"semi\", \"burst\"]");
    }
};

const Suite<ExportTest> exportSuite{__FILE__};

} // namespace sightline::test

#include "export_test.moc"
