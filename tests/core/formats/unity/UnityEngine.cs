// Stand-ins for the few of Unity's types that Sightline's C# uses. They follow Unity's scripting reference.
using System;
using System.Collections.Generic;
using System.Json;

namespace UnityEngine
{
    [Serializable] public struct Vector2 { public float x, y; }

    [Serializable]
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion Euler(float x, float y, float z) { return new Quaternion { eulerAngles = new Vector3(x, y, z) }; }
    }

    public class Transform { public Vector3 position, eulerAngles; }
    public static class Time { public static double timeAsDouble; }
    public class Mesh { }
    public class Component { public GameObject gameObject; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshCollider : Component { public Mesh sharedMesh; }

    public class GameObject
    {
        readonly List<Component> components = new List<Component>();

        public T AddComponent<T>() where T : Component, new()
        {
            var added = new T { gameObject = this };
            components.Add(added);
            return added;
        }

        public T[] GetComponentsInChildren<T>() where T : Component
        {
            return components.FindAll(each => each is T).ConvertAll(each => (T)each).ToArray();
        }
    }

    public struct Keyframe
    {
        public float time, value, inTangent, outTangent;

        public Keyframe(float time, float value, float inTangent, float outTangent)
        {
            this.time = time; this.value = value; this.inTangent = inTangent; this.outTangent = outTangent;
        }
    }

    public class AnimationCurve
    {
        readonly Keyframe[] keys;

        public AnimationCurve(params Keyframe[] keys) { this.keys = keys; }

        public float Evaluate(float time)
        {
            int next = Array.FindIndex(keys, key => key.time > time);
            if (next <= 0)
                return keys[next == 0 ? 0 : keys.Length - 1].value;
            Keyframe from = keys[next - 1], to = keys[next];
            float width = to.time - from.time, t = (time - from.time) / width, u = 1 - t;
            return u * u * ((1 + 2 * t) * from.value + t * width * from.outTangent) +
                   t * t * ((1 + 2 * u) * to.value - u * width * to.inTangent);
        }
    }

    // Unity silently skips what has no public field of a serializable type, so this one throws instead.
    public static class JsonUtility
    {
        public static T FromJson<T>(string json) { return (T)Read(typeof(T), JsonValue.Parse(json)); }

        static object Read(Type type, JsonValue json)
        {
            if (type == typeof(string) || type == typeof(bool))
                return json.JsonType == (type == typeof(bool) ? JsonType.Boolean : JsonType.String)
                    ? (type == typeof(bool) ? (object)(bool)json : (string)json)
                    : throw new InvalidCastException(json + " is no " + type);
            if (type.IsPrimitive)
                return json.JsonType == JsonType.Number ? Convert.ChangeType((double)json, type)
                                                        : throw new InvalidCastException(json + " is no number");
            if (type.IsArray) {
                Array items = Array.CreateInstance(type.GetElementType(), json.Count);
                for (int index = 0; index < json.Count; ++index)
                    items.SetValue(Read(type.GetElementType(), json[index]), index);
                return items;
            }
            object made = Activator.CreateInstance(type);
            foreach (var member in (JsonObject)json) {
                var field = type.IsSerializable ? type.GetField(member.Key) : null;
                if (field == null)
                    throw new MissingFieldException(type.Name, member.Key);
                field.SetValue(made, Read(field.FieldType, member.Value));
            }
            return made;
        }
    }
}
