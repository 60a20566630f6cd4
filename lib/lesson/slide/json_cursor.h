// Reading JSON with messages that name the place.
#pragma once

#include "base/quantity.h"
#include "model/parameter.h"

#include <QJsonValue>

namespace arcwise {

/// A place in a JSON document being read. The first fault is kept with its path, and reading goes on with
/// harmless values, so that a reader needs no check after each field.
class JsonCursor {
public:
    JsonCursor(QJsonValue value, Failure& failure, QString path = {})
        : m_value(std::move(value)), m_failure(&failure), m_path(std::move(path)) {}

    /// False for a key that is absent or null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    JsonCursor operator[](const QString& key) const;
    /// The keys of an object, each of which must be among `allowed`.
    QStringList keys(const QStringList& allowed) const;
    /// The same, unchecked.
    QStringList anyKeys() const;
    std::vector<JsonCursor> items(int most) const;
    QString text() const;
    /// From Base64.
    QByteArray bytes(int megabyteLimit) const;
    bool flag() const;
    double number(Interval allowed = {-1e15, 1e15}) const;
    double value(const Parameter& parameter) const;
    /// The place of this text among `allowed`.
    int choice(const QStringList& allowed) const;
    QString name(const QStringList& allowed) const { return allowed.value(choice(allowed)); }
    QStringList names(const QStringList& allowed) const;
    void fail(const QString& cause) const;

private:
    QJsonValue m_value;
    Failure* m_failure;
    QString m_path;
};

/// Names the line and column of a syntax error.
Expected<QJsonValue> parseJson(const QString& text);

} // namespace arcwise
