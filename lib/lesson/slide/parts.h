// The store in which features keep their data, so that a new feature needs no new field.
#pragma once

#include <algorithm>
#include <any>
#include <typeindex>
#include <unordered_map>

namespace arcwise {

/// One value of each type. A value that has never been set reads as the type's default.
class Parts {
public:
    template <typename Part>
    const Part& get() const {
        static const Part unset{};
        const auto found = m_entries.find(typeid(Part));
        return found == m_entries.end() ? unset : *std::any_cast<Part>(&found->second.value);
    }
    template <typename Part>
    Part& get() {
        Entry& entry = m_entries[typeid(Part)];
        if (!entry.value.has_value())
            entry = {Part{}, isEqual<Part>};
        return *std::any_cast<Part>(&entry.value);
    }

    friend bool operator==(const Parts& a, const Parts& b) {
        const auto agrees = [&](const auto& entry) { return entry.second.isEqual(a, b); };
        return std::ranges::all_of(a.m_entries, agrees) && std::ranges::all_of(b.m_entries, agrees);
    }

private:
    struct Entry {
        std::any value;
        bool (*isEqual)(const Parts&, const Parts&) = nullptr;
    };

    template <typename Part>
    static bool isEqual(const Parts& a, const Parts& b) {
        if constexpr (std::equality_comparable<Part>)
            return a.get<Part>() == b.get<Part>();
        return false;
    }

    /// Not ordered: MinGW orders types inconsistently once one is in an unnamed namespace, and a map then loses
    /// entries.
    std::unordered_map<std::type_index, Entry> m_entries;
};

} // namespace arcwise
