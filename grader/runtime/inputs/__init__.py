"""Live objects that student code is handed, made from plain data.

Each module stands alone, because its source is also pasted into the snippet in a report. A builder
takes the data and `observe`, which it calls with each event that belongs in the trace.
"""
