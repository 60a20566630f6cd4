// Hands that know nothing of the program.
#pragma once

#include "base/random.h"

#include <QWidget>

namespace arcwise {

/// Seeded by ARCWISE_MONKEY_SEED.
class Monkey : public Random {
public:
    Monkey();

    /// How many events a run has in all: ARCWISE_MONKEY_ROUNDS, or what is quick.
    static int rounds();

    template <typename Widget>
    Widget* anyVisible(QWidget& within) {
        QList<Widget*> widgets = within.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
    }

    QPointF anywhereIn(const QWidget& widget) {
        return {between(0, widget.width() - 1), between(0, widget.height() - 1)};
    }
    QString anyOf(const QStringList& items) { return items[below(items.size())]; }

    /// Works any control of the open dialog, or else of `window`. Returns what it did, for a failure's message.
    QString poke(QWidget& window);
    /// Any command of the menus that neither ends the program nor changes a preference.
    QString command(QWidget& window);
    /// Closes every menu and dialog that is over `window`, and discards what was typed in them.
    static void dismissAllOver(const QWidget& window);

private:
    void work(QWidget& control);
    void type(QWidget& field);
};

} // namespace arcwise
