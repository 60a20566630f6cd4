// Working a student's window.
#pragma once

#include "homework/homework_window.h"
#include "support/driver.h"

#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace arcwise {

/// A student at the homework's window.
struct Student {
    Driver& driver;
    QPointer<HomeworkWindow> window;

    /// `reply` is the button that she presses if there is work under her name already.
    Student(Driver& driver, const QString& file, const QString& name, const QString& reply = {}) : driver(driver) {
        onDialogs({[](QDialog&) {}});
        driver.window.files().open(file);
        window = &driver.find<HomeworkWindow>();
        QTest::keyClicks(&driver.find<QLineEdit>("name"), name);
        QTest::keyClick(&driver.find<QLineEdit>("name"), Qt::Key_Return);
        Driver::settle();
        if (!reply.isEmpty())
            click(reply);
    }

    ~Student() {
        if (window)
            window->close();
        Driver::settle();
    }

    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        Driver::settle();
        return *window->findChild<Widget*>(name);
    }

    void click(const QString& name) const {
        QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton, {}, {9, 9});
        Driver::settle();
    }

    double given(const QString& id) const { return window->workspace().document.slide().scenario.value(id); }

    QString answer(const QString& typed) const {
        QTest::keySequence(&find<QLineEdit>("answer0"), QKeySequence::SelectAll);
        QTest::keyClicks(&find<QLineEdit>("answer0"), typed);
        click("check");
        return find<QLabel>("verdict0").text();
    }

    void handIn(const QString& path, bool unfinished = false) const {
        if (unfinished)
            onDialogs({reading("not checked", "Hand in")});
        onDialogs({choosingFile(path), reading("Give this file", "OK")});
        click("hand_in");
    }
};

} // namespace arcwise
