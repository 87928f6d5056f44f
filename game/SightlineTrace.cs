// Writes a trace from a Unity game, for Sightline to play. Copy this file into the project.
//
//     SightlineTrace.Begin("match.jsonl", "arena");
//     SightlineTrace.Pose(name, transform);
//     int shot = SightlineTrace.Record("shot", "actor", name, "weapon", "rifle", "from", muzzle, "direction", aim);
//     SightlineTrace.Record("damage", "cause", shot, "target", other.name, "amount", 30f);
using System;
using System.Globalization;
using System.IO;
using System.Text;
using UnityEngine;

public static class SightlineTrace
{
    static StreamWriter file;
    static int lastId;

    // Until this is called, nothing is written. The scene is the design's.
    public static void Begin(string path, string scene = "")
    {
        if (file != null)
            file.Dispose();
        file = new StreamWriter(path) { AutoFlush = true };
        file.WriteLine("{\"sightline_trace\": 1, \"axes\": \"unity\", \"scene\": " + Json(scene) + "}");
    }

    // The transform is at the actor's feet.
    public static void Pose(string actor, Transform transform)
    {
        Record("pose", "actor", actor, "position", transform.position,
               "yaw", transform.eulerAngles.y, "pitch", transform.eulerAngles.x);
    }

    // Each key is followed by its value: a text, a number, a bool or a Vector3. It returns the event's id.
    public static int Record(string type, params object[] fields)
    {
        var line = new StringBuilder("{\"id\": " + ++lastId + ", \"time\": " + Json(Time.timeAsDouble));
        line.Append(", \"type\": " + Json(type));
        for (int key = 0; key + 1 < fields.Length; key += 2)
            line.Append(", " + Json(fields[key]) + ": " + Json(fields[key + 1]));
        if (file != null)
            file.WriteLine(line.Append('}'));
        return lastId;
    }

    static string Json(object value)
    {
        if (value == null)
            return "null";
        if (value is bool flag)
            return flag ? "true" : "false";
        if (value is Vector3 point)
            return "[" + Json(point.x) + ", " + Json(point.y) + ", " + Json(point.z) + "]";
        // The player's own locale might write a decimal comma.
        if (value.GetType().IsPrimitive)
            return Convert.ToString(value, CultureInfo.InvariantCulture);
        var text = new StringBuilder("\"");
        foreach (char each in value.ToString())
            text.Append(each < ' ' || each == '"' || each == '\\' ? $"\\u{(int)each:x4}" : each.ToString());
        return text.Append('"').ToString();
    }
}
