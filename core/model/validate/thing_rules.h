#pragma once

#include "core/model/problems.h"

namespace sightline {

/// Takes the problems that the rules find.
struct ProblemCollector {
    std::vector<Problem> found;

    void error(Path path, std::string_view cause);
    void warn(Path path, std::string_view cause);
};

/// Adds the problems of a top-level thing that no one field shows, such as a route that ends outside its grid.
void addThingProblems(const Document& document, const Path& thing, ProblemCollector& problems);

/// Each does the same for one kind of thing.
void addMachineProblems(const Document& document, const Path& path, ProblemCollector& problems);
void addSceneProblems(const Document& document, const Path& path, ProblemCollector& problems);
void addCheckProblems(const Document& document, const Path& path, ProblemCollector& problems);

/// Adds those that a weapon has whatever document it is in, as when attachments have been fitted to it.
void addWeaponProblems(const Weapon& weapon, const Path& path, ProblemCollector& problems);
void addVariableProblems(const Named<double>& variables, const Path& path, ProblemCollector& problems);
/// Adds what a machine asks for that an actor's character or scene lacks.
void addThinkerProblems(const Document& document, const Scene& scene, const Actor& actor, const Path& path,
                        ProblemCollector& problems);
/// Adds those of the copies in a scene or a prefab, which has these objects.
void addCopyProblems(const Document& document, const Named<PrefabCopy>& copies, const Named<SceneObject>& objects,
                     const Path& table, ProblemCollector& problems);
/// For an object or a body part. It finds nothing in another shape than a hull.
void addHullProblems(const Form& form, const Path& path, ProblemCollector& problems);

} // namespace sightline
