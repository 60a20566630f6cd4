// Storage for what a feature adds to a slide, so that a new feature needs no new field.
#pragma once

#include <QMap>
#include <QVariant>

namespace arcwise {

/// At most one value of each type. A type that a slide holds needs `==`.
class Parts {
public:
    friend bool operator==(const Parts&, const Parts&) = default;

    /// Null if there is none.
    template <typename Part>
    const Part* find() const {
        const auto found = m_values.constFind(QMetaType::fromType<Part>().id());
        return found == m_values.constEnd() ? nullptr : static_cast<const Part*>(found->constData());
    }

    template <typename Part>
    void set(const Part& part) {
        m_values.insert(QMetaType::fromType<Part>().id(), QVariant::fromValue(part));
    }

    template <typename Part>
    void remove() {
        m_values.remove(QMetaType::fromType<Part>().id());
    }

private:
    QMap<int, QVariant> m_values;
};

} // namespace arcwise
