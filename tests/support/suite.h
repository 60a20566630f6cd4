// The list of suites.
#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace arcwise {

/// All suites share one program, which saves linking it many times. `arcwise-tests NAME` runs one.
inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <typename Suite>
bool addSuite(const char* name) {
    return suites().emplace(name, [] { return std::make_unique<Suite>(); }).second;
}

} // namespace arcwise
