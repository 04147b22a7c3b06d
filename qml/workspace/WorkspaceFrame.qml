import QtQuick
import Dramaturg.App

// Holds the view of a workspace. A Loader would be a focus scope, and keep the focus from a field that asks for it.
Item {
    id: frame

    required property Workspace workspace

    Component.onCompleted: {
        const component = Qt.createComponent(`../${workspace.view}`);
        const view = component.createObject(frame, {
                "workspace": workspace
            }) as Item;
        if (view)
            view.anchors.fill = frame;
        else
            console.error(component.errorString());
    }
}
