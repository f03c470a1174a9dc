#include "widgets/breakout/lobby/controls_page.h"

#include "widgets/breakout/art/mode_symbols.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/game_key.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

#include <QKeyEvent>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {

template <typename Value>
void ControlsPage::set(Value PlayControls::*member, Value value)
{
    PlayControls controls = m_choices.get();
    controls.*member = value;
    m_choices.set(controls);
}

ControlsPage::ControlsPage(ControlChoices &choices)
    : m_choices(choices)
    , m_hint(named("keyHint", new FittedLabel(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
    , m_sensitivityName(new FittedLabel(TextStyle::Body))
    , m_sensitivity(makeSpinBox("sensitivity", PlayControls::LeastSensitivity, PlayControls::MostSensitivity))
    , m_capture(makeSwitch("capturePointer"))
    , m_cues(makeSwitch("soundCues"))
    , m_reset(makeButton("resetControls"))
{
    QBoxLayout *keys = column({}, Gap / 2);
    QBoxLayout *pair = nullptr;
    for (const Command command : EnumValues<Command>) {
        if (!pair || pair->count() == 2)
            keys->addLayout(pair = row({}, Gap / 2));
        QPushButton *button = m_keys[command] = makeButton("");
        button->setObjectName(keyOf(CommandKeys, command) + u"Key"_s);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->installEventFilter(this);
        pair->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, command] { listenFor(command); });
    }
    m_sensitivity->setSingleStep(10);
    auto *picture = new PictureView(paintControlsSymbol);
    hideWhenCramped(picture);
    setLayout(column({{picture, 1},
                      m_hint,
                      keys,
                      row({{m_sensitivityName, 1}, m_sensitivity, m_reset}),
                      row({m_capture, m_cues}, Gap / 2)},
                     Gap / 2));
    setFirstFocus(this, m_keys.front());

    connect(m_sensitivity, &QSpinBox::valueChanged, this,
            [this](int percent) { set(&PlayControls::sensitivity, percent); });
    connect(m_capture, &QPushButton::clicked, this, [this](bool isOn) { set(&PlayControls::capturesPointer, isOn); });
    connect(m_cues, &QPushButton::clicked, this, [this](bool isOn) { set(&PlayControls::hasSoundCues, isOn); });
    connect(m_reset, &QPushButton::clicked, this, [&choices] { choices.set({}); });
    connect(&choices, &ControlChoices::changed, this, &ControlsPage::refresh);
    refresh();
}

void ControlsPage::refresh()
{
    const PlayControls controls = m_choices.get();
    m_hint->setText(m_listening ? tr("Press the new key, or Esc.") : tr("Click a command to change its key."));
    for (const Command command : EnumValues<Command>) {
        //: A command and its key.
        m_keys[command]->setText(tr("%1: %2").arg(
            ModeWords::name(command),
            command == m_listening ? u"…"_s : ModeWords::name(controls.keys[command]).replace(u'&', u"&&"_s)));
        setButtonRole(m_keys[command], command == m_listening ? ButtonRole::Primary : ButtonRole::Plain);
    }
    m_sensitivityName->setText(tr("Mouse speed (%)"));
    m_sensitivity->setAccessibleName(m_sensitivityName->text());
    m_sensitivity->setValue(controls.sensitivity);
    m_capture->setText(tr("Hold the pointer"));
    describe(m_capture, m_capture->text(), tr("It stays on the field until you pause."));
    m_capture->setChecked(controls.capturesPointer);
    m_cues->setText(tr("Sound cues"));
    describe(m_cues, m_cues->text(),
             tr("A low tone means that the ball is to your left, and a high one to your right."));
    m_cues->setChecked(controls.hasSoundCues);
    m_reset->setText(tr("Reset"));
}

bool ControlsPage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (m_listening && event->type() == QEvent::FocusOut)
        listenFor(std::nullopt);
    if (!m_listening || event->type() != QEvent::KeyPress)
        return false;
    const auto &press = static_cast<QKeyEvent &>(*event);
    const Qt::Key key = gameKeyOf(press);
    if (key != Qt::Key_Escape && !PlayControls::canBind(key))
        return false;
    if (!press.isAutoRepeat()) {
        PlayControls controls = m_choices.get();
        controls.bind(*m_listening, key);
        listenFor(std::nullopt);
        m_choices.set(controls);
    }
    return true;
}

void ControlsPage::listenFor(std::optional<Command> command)
{
    m_listening = command;
    refresh();
    if (command)
        announce(*this, {m_hint});
}

} // namespace ratcade::breakout
