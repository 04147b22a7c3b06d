pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// A choice from a list of words that drops down.
T.ComboBox {
    id: picker

    // Its list needs the keys while it is open, even if a click, which takes no focus, opened it.
    property Item focusBefore
    property string tip

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: 26
    implicitWidth: 110
    leftPadding: 9
    opacity: enabled ? 1 : 0.4
    rightPadding: 24

    background: Rectangle {
        border.color: picker.hovered ? Theme.frame : Theme.line
        color: Theme.raised
        radius: 6

        FocusRing {
            visible: picker.visualFocus
        }
    }
    contentItem: Words {
        color: Theme.text
        text: picker.displayText
        verticalAlignment: Text.AlignVCenter
    }
    delegate: T.ItemDelegate {
        id: choice

        required property int index
        required property string modelData

        height: 26
        highlighted: picker.highlightedIndex === index
        hoverEnabled: true
        leftPadding: 9
        objectName: "choice " + modelData
        text: modelData
        width: choices.width

        background: Rectangle {
            color: Theme.accentSoft
            radius: 4
            visible: choice.highlighted
        }
        contentItem: Words {
            color: picker.currentIndex === choice.index ? Theme.accent : Theme.text
            text: choice.text
            verticalAlignment: Text.AlignVCenter
        }
    }
    indicator: Icon {
        color: Theme.textMuted
        height: picker.height
        name: "chevron-down"
        width: 10
        x: picker.width - 18
    }
    popup: T.Popup {
        height: Math.min(choices.contentHeight, 312) + 8
        margins: 6
        padding: 4
        width: Math.max(picker.width, 140)
        y: picker.height + 4

        background: Rectangle {
            border.color: Theme.frame
            color: Theme.panel
            radius: 8
        }
        contentItem: List {
            id: choices

            currentIndex: picker.highlightedIndex
            model: picker.delegateModel
        }

        onAboutToShow: {
            picker.focusBefore = picker.Window.activeFocusItem;
            picker.forceActiveFocus();
        }
        onClosed: {
            if (picker.activeFocus && picker.focusBefore !== picker) {
                picker.focus = false;
                picker.focusBefore?.forceActiveFocus();
            }
        }
    }

    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    Hint {
        text: picker.down ? "" : picker.tip
    }
}
