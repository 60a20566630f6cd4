// The dialog that makes a picture of the slide.
#pragma once

#include "render/pages/export.h"
#include "state/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace arcwise {

/// Chooses a figure with a live preview, and saves, copies or prints it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Workspace& workspace, SpaceRenderer renderer, QWidget* parent);

    void copy();
    /// The slide's video as an MP4, with the model drawn over it.
    void chooseAnnotatedClip();
    /// Prints the page with everything, without showing this dialog.
    void printPage();

private:
    ViewModel viewModel() const;
    FigureOptions options() const;
    QString suffix() const { return m_format->currentData().toString(); }
    void adaptToFormat();
    /// Fills in the default size, unless the user has typed one.
    void chooseSize();
    void useDefaultSize();
    void refresh();
    void save();
    /// `parent` is the parent of the print dialogs.
    void print(QWidget* parent);
    void remember(const QString& format) const;

    Workspace& m_workspace;
    SpaceRenderer m_renderer;
    QComboBox* m_view = new QComboBox;
    QComboBox* m_format = new QComboBox;
    QComboBox* m_theme = new QComboBox;
    QLineEdit* m_width = new QLineEdit;
    QLineEdit* m_height = new QLineEdit;
    QLineEdit* m_dpi = new QLineEdit("200");
    QLineEdit* m_title = new QLineEdit;
    QCheckBox* m_values;
    QCheckBox* m_equations;
    QCheckBox* m_cursor;
    QCheckBox* m_blank;
    QCheckBox* m_scenery;
    QCheckBox* m_video;
    QLabel* m_preview = new QLabel;
    QLabel* m_status;
    QList<QPushButton*> m_actions;
};

} // namespace arcwise
