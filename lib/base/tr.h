// The translation contexts. The same word may need a different translation in each.
#pragma once

#include "base/label.h"

#include <QCoreApplication>

namespace arcwise {

// Do not call `tr` from a static initialiser or store its result: the language can change at any time.

/// The library's messages and findings.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Arcwise)
};

/// The models' names, quantities and derivations.
struct ModelTr {
    Q_DECLARE_TR_FUNCTIONS(Models)

public:
    /// For text that a model stores in its declarations. scripts/translations extracts it like `tr`.
    static Label trLabel(const char* source, const char* disambiguation = nullptr) {
        return Label::deferred([=] { return tr(source, disambiguation); });
    }
};

/// Text that is painted, on the screen or on paper.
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
