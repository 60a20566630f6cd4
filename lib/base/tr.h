// The translation contexts. One word may need another translation in each.
#pragma once

#include "base/label.h"

#include <QCoreApplication>

namespace arcwise {

// Call none of them from a static initialiser, or keep what they return: the language can change at any time.

/// The library's messages and findings.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Arcwise)
};

/// The models' names, quantities and derivations.
struct ModelTr {
    Q_DECLARE_TR_FUNCTIONS(Models)

public:
    /// For what a model declares, and therefore keeps. scripts/translations collects it like `tr`.
    static Label trLabel(const char* source, const char* disambiguation = nullptr) {
        return Label::deferred([=] { return tr(source, disambiguation); });
    }
};

/// What is painted, on the screen and on paper.
struct PageTr {
    Q_DECLARE_TR_FUNCTIONS(Pages)
};

/// Menus, controls and dialogs.
struct WindowTr {
    Q_DECLARE_TR_FUNCTIONS(Window)

public:
    static Label trLabel(const char* source) {
        return Label::deferred([=] { return tr(source); });
    }
};

struct CommandTr {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

} // namespace arcwise
