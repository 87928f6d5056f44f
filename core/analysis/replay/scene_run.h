#pragma once

#include "core/model/document.h"
#include "core/model/path.h"
#include "core/trace/recording.h"

namespace sightline {

class World;

/// A recording with the document that it was made from, which may be an edit behind the open one.
struct SceneRun {
    Document document;
    Recording recording;
    std::shared_ptr<const World> world;

    [[nodiscard]] const Scene& scene() const { return document.scenes.findOrDefault(recording.info().scene); }
    [[nodiscard]] bool isTraced() const { return recording.info().isTraced; }
    [[nodiscard]] const std::string& nameOf(NameId name) const { return recording.name(name); }
    [[nodiscard]] std::string summaryOf(const Event& event) const;
    [[nodiscard]] Path pathOf(const char* table, NameId name) const {
        return {"scenes", recording.info().scene, table, nameOf(name)};
    }
    [[nodiscard]] const Actor& actor(NameId name) const { return scene().actors.findOrDefault(nameOf(name)); }
    [[nodiscard]] Path characterOf(NameId name) const {
        return actor(name).character.empty() ? pathOf("actors", name) : Path{"characters", actor(name).character};
    }
    [[nodiscard]] const Character& character(NameId name) const {
        return document.characters.findOrDefault(actor(name).character);
    }
    /// Returns it with its eyes and its hitboxes where its posture has them at a time.
    [[nodiscard]] Character characterAt(NameId name, double time) const {
        return character(name).inPosture(recording.statusAt(name, time).value_or(ActorStatus{}).posture);
    }
    /// A field of an object's material, or the object's own `material` if it has none.
    [[nodiscard]] Path materialField(NameId object, const char* key) const {
        const std::string& material = scene().objects.findOrDefault(nameOf(object)).material;
        return material.empty() ? pathOf("objects", object) / "material" : Path{"materials", material, key};
    }
    /// The weapon of a fitting such as "rifle+grip".
    [[nodiscard]] Path weaponPath(NameId fitting) const;
    /// The actor, charge, weather or object of that name.
    [[nodiscard]] Path thingNamed(NameId name) const;
    /// The field by which an object, smoke or weather stops sight.
    [[nodiscard]] Path sightField(NameId blocker) const;
    [[nodiscard]] Path explosivePath(const Event& explosion) const;
    [[nodiscard]] const Explosive& explosiveOf(const Event& explosion) const {
        return document.explosives.findOrDefault(nameOf(explosion.as<ExplosionEvent>()->explosive));
    }
};

/// The rays that an explosion cast at one actor, or with no target at all of them.
std::vector<const Event*> blastRays(const Recording& recording, const Event& explosion, NameId target = NameId::None);

/// For each actor that a blast hurt or blinded, and each thing that it disabled, the ray that counted.
std::vector<const Event*> bestRays(const SceneRun& run, const Event& explosion);

/// Null if the charge never goes off.
const Event* explosionOf(const Recording& recording, std::string_view charge);

/// The last explosion up to `time` that had the actor among its candidates, or null.
const Event* lastBlastNear(const Recording& recording, NameId actor, double time);

/// In all, up to `time`.
double damageTaken(const Recording& recording, NameId actor, double time);
} // namespace sightline
