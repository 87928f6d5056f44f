#include "core/sim/bots.h"

#include "core/model/library.h"
#include "core/model/places.h"
#include "core/model/schema/enum_words.h"
#include "core/model/sides.h"

namespace sightline {
namespace {

/// Returns the name that it gets, which is not that of any of the designer's things.
template <class Thing>
std::string addStock(Named<Thing>& table, std::string name, Thing thing) {
    while (table.find(name))
        name.insert(0, "stock ");
    table.push_back({name, std::move(thing)});
    return name;
}

Character withSkill(Character body, const Character& skill) {
    for (double Character::*field :
         {&Character::reactionTime, &Character::reactionSpread, &Character::aimError, &Character::firstAimError,
          &Character::settleTime, &Character::recoilControl, &Character::lead})
        body.*field = skill.*field;
    body.turnRate = skill.turnRate;
    body.forgetTime = skill.forgetTime;
    body.aimAt = skill.aimAt;
    body.fov = std::min(body.fov, skill.fov);
    body.infights = false;
    return body;
}

} // namespace

Document withOwnBotMachine(Document document, const std::string& scene) {
    if (const auto match = document.scenes.findOrDefault(scene).match;
        match && match->bots > 0 && match->machine.empty())
        document.scenes.edit(scene).match->machine = addStock(document.machines, "bot", library().machines.at("bot"));
    return document;
}

Document withBots(Document document, const std::string& sceneName) {
    document = withOwnBotMachine(std::move(document), sceneName);
    const Scene authored = document.scenes.findOrDefault(sceneName);
    if (!authored.match || authored.match->bots <= 0)
        return document;
    const Match& match = *authored.match;
    const std::string skill{wordFor(match.skill)};
    Character body = withSkill(walkerOf(document, authored), library().characters.at(skill));
    if (body.weapons.empty())
        body.weapons = {addStock(document.weapons, "rifle", library().weapons.at("rifle"))};
    const std::string character = addStock(document.characters, skill + " bot", body);

    Scene& scene = document.scenes.edit(sceneName);
    scene.actors = playersOf(authored);
    scene.match->bots = 0;
    for (std::size_t index = authored.actors.size(); index < scene.actors.size(); ++index) {
        Actor& bot = scene.actors.edit(index).value;
        std::tie(bot.character, bot.machine, bot.weapons) = std::tie(character, match.machine, body.weapons);
    }
    return document;
}

} // namespace sightline
