"""The double-click builds: python3 tools/run.py build"""
