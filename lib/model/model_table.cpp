#include "model/model_table.h"

#include <map>

namespace arcwise {
namespace {

std::multimap<int, Model (*)()>& modelDeclarations() {
    static std::multimap<int, Model (*)()> declarations;
    return declarations;
}

} // namespace

const std::vector<Model>& models() {
    static const std::vector<Model> all = [] {
        std::vector<Model> declared;
        for (const auto& [order, declare] : modelDeclarations())
            declared.push_back(declare());
        return declared;
    }();
    return all;
}

bool addModel(int order, Model (*declare)()) {
    modelDeclarations().emplace(order, declare);
    return true;
}

} // namespace arcwise
