"""The widgets that carry data from a student to the class. The other half is widgets/classroom/.

A folder is only ever named by the notebook or the server: the browser sends no path.
"""
