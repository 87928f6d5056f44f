// Writes Sightline traces from a game. Copy this one file; it needs C++11 and nothing else.
//
//     sightline_trace::Writer trace("match.jsonl", "unreal", "arena");
//     const auto shot = trace.event(now, "shot").text("actor", name).vector("from", from.X, from.Y, from.Z).id();
//     trace.event(now, "damage").cause(shot).text("target", victim).number("amount", 30);
#pragma once

#include <atomic>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>

// NOLINTBEGIN(modernize-use-nodiscard): that is C++17.
namespace sightline_trace {

/// One line. It is written when it goes out of scope, which is usually at the end of its statement.
class Event {
public:
    Event(Event&& other) noexcept : m_file(other.m_file), m_id(other.m_id), m_line(std::move(other.m_line)) {
        other.m_file = nullptr;
    }
    Event& operator=(Event&&) = delete;

    ~Event() {
        m_line += "}\n";
        if (m_file) // One call, so that lines from several threads stay whole.
            std::fwrite(m_line.data(), 1, m_line.size(), m_file);
    }

    /// Give it to `cause` of the events that this one leads to.
    std::uint64_t id() const { return m_id; }

    Event& cause(std::uint64_t id) { return raw("cause", std::to_string(id)); }
    /// In UTF-8.
    Event& text(const std::string& key, const std::string& value) { return raw(key, quoted(value)); }
    Event& number(const std::string& key, double value) { return raw(key, digits(value)); }
    Event& flag(const std::string& key, bool value) { return raw(key, value ? "true" : "false"); }
    /// In the engine's own units and axes.
    Event& vector(const std::string& key, double x, double y, double z) {
        return raw(key, '[' + digits(x) + ',' + digits(y) + ',' + digits(z) + ']');
    }
    /// `json` goes in as it is, so it must be JSON on one line.
    Event& raw(const std::string& key, const std::string& json) {
        m_line += (m_line.empty() ? '{' : ',') + quoted(key) + ':' + json;
        return *this;
    }

private:
    friend class Writer;

    Event(std::FILE* file, std::uint64_t id) : m_file(file), m_id(id) {}

    static std::string quoted(const std::string& text) {
        const char* const hex = "0123456789abcdef";
        std::string json = "\"";
        for (const char letter : text) {
            if (letter == '"' || letter == '\\')
                json += '\\';
            if (static_cast<unsigned char>(letter) < ' ')
                json += std::string("\\u00") + hex[letter / 16] + hex[letter % 16];
            else
                json += letter;
        }
        return json + '"';
    }

    static std::string digits(double value) {
        std::string json(32, '\0');
        json.resize(static_cast<std::size_t>(std::snprintf(&*json.begin(), json.size(), "%.15g", value)));
        for (char& letter : json)
            letter = letter == ',' ? '.' : letter; // The game's locale may have a decimal comma.
        return std::isfinite(value) ? json : "null";
    }

    std::FILE* m_file;
    std::uint64_t m_id;
    std::string m_line;
};

/// Any number of threads may write to one. If its file cannot be opened, it writes nothing.
class Writer {
public:
    /// `axes` is "unreal", "unity", "godot" or "sightline". `scene` names the design's scene that has the level.
    explicit Writer(const std::string& path, const std::string& axes = "sightline", const std::string& scene = "")
        : m_file(std::fopen(path.c_str(), "wb")) {
        Event(m_file, 0).number("sightline_trace", 1).text("axes", axes).text("scene", scene);
    }
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    ~Writer() {
        if (m_file)
            std::fclose(m_file);
    }

    bool isOpen() const { return m_file != nullptr; }

    /// `time` is in seconds.
    Event event(double time, const std::string& type) {
        Event line(m_file, ++m_lastId);
        line.raw("id", std::to_string(line.id())).number("time", time).text("type", type);
        return line;
    }

    /// Call it once a frame, so that the editor can follow the game.
    void flush() {
        if (m_file)
            std::fflush(m_file);
    }

private:
    std::FILE* m_file;
    std::atomic<std::uint64_t> m_lastId{0};
};

} // namespace sightline_trace
// NOLINTEND(modernize-use-nodiscard)
