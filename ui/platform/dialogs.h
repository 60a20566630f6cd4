// Messages and questions. None of them waits for its answer, since a browser cannot: each calls back.
#pragma once

#include "base/problem.h"

#include <QDialog>

namespace arcwise {

using Then = std::function<void()>;

/// Shows a dialog over its parent, and deletes it once it is closed. It still lives while `accepted` runs.
void showDialog(QDialog* dialog, const Then& accepted = {});

void tell(QWidget* parent, const QString& title, const QString& text);
/// Shows a failure's message in a box. Returns whether there was none.
bool showProblem(QWidget* parent, const Failure& failure);

struct Reply {
    enum class Kind { Usual, Other, Destructive, Escape };

    QString label;
    Kind kind = Kind::Other;
    Then then = {};
};

/// Enter gives the usual reply, or else the one that Escape gives. It never gives a destructive one.
void ask(QWidget* parent, const QString& question, const std::vector<Reply>& replies);
Reply cancelReply();

/// Runs a long painting job under a progress bar with a Cancel button, and shows its failure. Returns whether it
/// finished.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<Failure(const Progress&)>& job);

} // namespace arcwise
