// Connects a widget again that took over two seconds to load, as it can on a slow device that is busy with a
// chart. anywidget still draws such a widget, but drops every later message from the kernel.

/**
 * Hands the kernel's messages to the model directly if they are dropped, and fetches what was missed.
 * @param {import("@anywidget/types").AnyModel} model
 */
export async function revive(model) {
  /** @type {unknown} */
  const found = await model.widget_manager.get_model(model.get("own_id"));
  const real =
    /** @type {Required<import("@jupyter-widgets/base").WidgetModel> & { _handle_comm_msg(message: object): Promise<void> }} */ (
      found
    );
  await real._handle_comm_msg({ content: { data: {} } }).catch(() => {
    const plain = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real._handle_comm_msg = plain._handle_comm_msg.bind(real);
    real.comm.on_msg(real._handle_comm_msg);
    real.comm.send({ method: "request_state" }, real.callbacks());
  });
}
