// Loads the export in the working folder as a game would, and traces one shot by its first actor at its second.
using System;
using System.Globalization;
using System.IO;
using UnityEngine;

static class Game
{
    static void Main()
    {
        SightlineDesign design = SightlineDesign.Load(File.ReadAllText("design.json"));
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        SightlineTrace.Begin("trace.jsonl", design.scenes[0].display_name);
        foreach (SightlineDesign.ActorRow actor in design.actors)
            SightlineTrace.Pose(actor.display_name, new Transform {
                position = SightlineDesign.Place(actor.position_x, actor.position_y, actor.position_z),
                eulerAngles = SightlineDesign.Facing(actor.yaw).eulerAngles });

        SightlineDesign.ActorRow shooter = design.actors[0], target = design.actors[1];
        SightlineDesign.WeaponRow weapon = Array.Find(design.weapons, row => row.id == shooter.weapons[0]);
        SightlineDesign.HitboxRow head = Array.Find(design.hitboxes, row => row.display_name == "head");
        float metres = target.position_x - shooter.position_x - head.radius;
        float multiplier = Array.Find(weapon.part_multipliers, share => share.name == head.display_name).value;
        Time.timeAsDouble = 0.5;
        int shot = SightlineTrace.Record("shot", "actor", shooter.display_name, "weapon", weapon.display_name,
            "from", SightlineDesign.Place(shooter.position_x, head.position_y, 0), "direction", SightlineDesign.Place(1, 0, 0));
        SightlineTrace.Record("damage", "cause", shot, "target", target.display_name,
            "amount", design.Curve(weapon.damage_curve).Evaluate(metres) * multiplier);

        var level = new GameObject();
        level.AddComponent<MeshFilter>().sharedMesh = new Mesh();
        SightlineDesign.AddColliders(level);
        Console.WriteLine("{0} collider, {1} goes to {2}", level.GetComponentsInChildren<MeshCollider>().Length,
                          design.transitions[0].parent, design.transitions[0].to);
    }
}
