#include "shell/dialogs/size_fields.h"

#include "algebra/amount.h"
#include "base/tr.h"
#include "views/controls/widgets.h"

#include <QFormLayout>
#include <QSettings>

namespace arcwise {
namespace {

/// The fields' object names, and their keys in the settings.
constexpr std::array<std::pair<const char*, const char*>, 4> kSizeFieldNames{{{"width", "export/width"},
                                                                              {"figure_height", "export/height"},
                                                                              {"dpi", "export/dpi"},
                                                                              {"font_size", "export/font_size"}}};

double numberInField(const QLineEdit& field, Unit unit = Unit::None) {
    const Expected<double> value = parseValue(field.text(), unit, messageFormat());
    return value && std::abs(*value) < 1e9 ? *value : 0;
}

/// A plain number is in pixels, and a length is measured on paper.
int pixelsInField(const QLineEdit& field, int dpi) {
    const double plain = numberInField(field);
    return plain != 0 ? qRound(plain) : pixelsIn(100 * numberInField(field, Unit::Metre), dpi);
}

/// Sets the text as if the user had typed it.
void fillIn(QLineEdit& field, const QString& text) {
    field.setText(text);
    field.setModified(true);
}

bool isChosen(const QLineEdit& field) {
    return field.isModified() && !field.text().isEmpty();
}

} // namespace

SizeFields::SizeFields(QFormLayout& form)
    : QObject(&form), m_form(form), m_fault(plainLabel({}, QPalette::BrightText)) {
    m_preset->setObjectName("preset");
    m_preset->addItem(WindowTr::tr("Default"), "default");
    for (const SizePreset& preset : sizePresets())
        m_preset->addItem(preset.name, preset.id);
    m_preset->addItem(WindowTr::tr("Custom"), "custom");
    form.addRow(WindowTr::tr("Size"), m_preset);
    form.addRow(WindowTr::tr("Width (pixels or cm)"), m_width);
    form.addRow(WindowTr::tr("Height (pixels or cm)"), m_height);
    form.addRow(WindowTr::tr("Resolution (dpi)"), m_dpi);
    form.addRow(WindowTr::tr("Text size (points)"), m_fontSize);
    m_fontSize->setPlaceholderText(WindowTr::tr("Automatic"));
    m_fontSize->setToolTip(WindowTr::tr("The printed size of the numbers on the axes. Other text is in proportion."));
    m_fault->setObjectName("size_fault");
    m_fault->setParent(form.parentWidget());
    m_fault->hide();
    const QSettings settings;
    for (size_t i = 0; i < m_fields.size(); ++i) {
        m_fields[i]->setObjectName(kSizeFieldNames[i].first);
        fillIn(*m_fields[i], settings.value(kSizeFieldNames[i].second).toString());
        connect(m_fields[i], &QLineEdit::textEdited, this, [this] {
            showPreset();
            emit edited();
        });
    }
    if (m_dpi->text().isEmpty())
        m_dpi->setText(QString::number(FigureOptions{}.dpi));
    showPreset();
    connect(m_preset, &QComboBox::currentIndexChanged, this, &SizeFields::usePreset);
}

int SizeFields::dpi() const {
    return qRound(numberInField(*m_dpi));
}

QSize SizeFields::pixels() const {
    return {pixelsInField(*m_width, dpi()), pixelsInField(*m_height, dpi())};
}

void SizeFields::applyTo(FigureOptions& options) const {
    options.size = pixels();
    options.dpi = dpi();
    if (!m_fontSize->text().trimmed().isEmpty())
        options.fontSize = numberInField(*m_fontSize);
}

void SizeFields::setDefaultSize(QSize pixels) {
    m_defaultSize = pixels;
    for (const auto& [field, length] : {std::pair{m_width, pixels.width()}, {m_height, pixels.height()}})
        if (!isChosen(*field))
            field->setText(QString::number(length));
}

void SizeFields::useDefaults() {
    for (QLineEdit* field : m_fields)
        field->setText({});
    m_dpi->setText(QString::number(FigureOptions{}.dpi));
    setDefaultSize(m_defaultSize);
    showPreset();
}

void SizeFields::usePreset(int index) {
    if (index == 0)
        useDefaults();
    else if (index <= std::ssize(sizePresets())) {
        const SizePreset& preset = sizePresets()[index - 1];
        const Format format = messageFormat();
        fillIn(*m_width, format.trimmed(preset.centimetres.width()) + " cm");
        fillIn(*m_height, format.trimmed(preset.centimetres.height()) + " cm");
        fillIn(*m_dpi, QString::number(preset.dpi));
        fillIn(*m_fontSize, format.trimmed(preset.fontSize));
    }
    emit edited();
}

void SizeFields::showPreset() {
    const auto preset = std::ranges::find_if(
        sizePresets(), [this](const SizePreset& each) { return pixelsIn(each.centimetres, dpi()) == pixels(); });
    const QSignalBlocker quiet(m_preset);
    // Custom comes after the last preset.
    m_preset->setCurrentIndex(
        isChosen(*m_width) || isChosen(*m_height) ? 1 + static_cast<int>(preset - sizePresets().begin()) : 0);
}

void SizeFields::showFault(const std::optional<SizeFault>& fault) {
    if (m_form.indexOf(m_fault) >= 0)
        delete m_form.takeRow(m_fault).fieldItem;
    for (QLineEdit* field : m_fields)
        field->setAccessibleDescription({});
    m_fault->setText(fault ? fault->reason : QString());
    if (fault) {
        QLineEdit* field = m_fields.at(static_cast<size_t>(fault->field));
        field->setAccessibleDescription(fault->reason);
        int row = 0;
        QFormLayout::ItemRole role{};
        m_form.getWidgetPosition(field, &row, &role);
        m_form.insertRow(row + 1, m_fault);
    }
    setShown(*m_fault, fault.has_value());
}

void SizeFields::remember() const {
    QSettings settings;
    for (size_t i = 0; i < m_fields.size(); ++i)
        settings.setValue(kSizeFieldNames[i].second, isChosen(*m_fields[i]) ? m_fields[i]->text() : QString());
}

} // namespace arcwise
